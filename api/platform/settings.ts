import { isIP } from 'node:net';
import { resolve } from 'node:path';
import ipaddr from 'ipaddr.js';
import { z } from 'zod';
import { parsePorts } from './outbound/ports';
import { readRoots } from './outbound/roots';
import { bySource, SOURCE_SETTINGS, type SourceKey } from './source-settings';

const httpUrl = z.url({ protocol: /^https?$/, error: 'must be an http:// or https:// address' });

function listOf<Item>(item: z.ZodType<Item, string>): z.ZodType<Item[], string> {
  return z
    .string()
    .transform((text) => text.split(/[\s,]+/).filter(Boolean))
    .pipe(z.array(item));
}

function isDnsServer(text: string): boolean {
  const [, address = text, port = '53'] =
    /^\[?([^[\]]+?)\]?:(\d+)$/.exec(isIP(text) ? '' : text) ?? [];
  return isIP(address) > 0 && Number(port) >= 1 && Number(port) <= 65535;
}

const ports = z
  .string()
  .transform(parsePorts)
  .pipe(z.array(z.number(), { error: 'must be ports and ranges, such as 22,80,8000-8100' }));

const rootsFile = z
  .string()
  .transform(readRoots)
  .pipe(z.array(z.string(), { error: 'must be a readable file of PEM certificates' }));

const positive = z.coerce
  .number({ error: 'must be a number' })
  .int('must be whole')
  .min(1, 'must be 1 or more');

export const MIN_SECRET_KEY_LENGTH = 32;

const environment = z.object({
  HOST: z.string().default('127.0.0.1'),
  PORT: z.coerce
    .number({ error: 'must be a port number' })
    .int()
    .min(0, 'must be between 0 and 65535')
    .max(65535, 'must be between 0 and 65535')
    .default(4000),
  PUBLIC_URL: httpUrl.optional(),
  DATA_DIR: z.string().default('./data'),
  DATABASE_URL: z
    .string()
    .regex(/^postgres(ql)?:\/\//, 'must start with postgres://')
    .optional(),
  API_URL: httpUrl.optional(),
  SECRET_KEY: z
    .string()
    .trim()
    .min(MIN_SECRET_KEY_LENGTH, `must have at least ${MIN_SECRET_KEY_LENGTH} characters`)
    .optional(),
  DEMO_PASSWORD: z.string().optional(),
  RATE_LIMIT: z.enum(['on', 'off'], { error: 'must be "on" or "off"' }).default('on'),
  TOKEN_RATE_LIMIT: positive.default(600),
  UPSTREAM_TIMEOUT: positive.default(20),
  TRUST_PROXY: z.string().default('loopback'),
  LOG_LEVEL: z.enum(['debug', 'info', 'warn', 'error', 'silent']).default('warn'),
  OFFLINE: z.enum(['0', '1'], { error: 'must be 1 or 0' }).default('0'),
  DNS_SERVERS: listOf(
    z
      .string()
      .refine(isDnsServer, 'must be an address with an optional port, such as 192.0.2.53:53'),
  ).default([]),
  ALLOW_CIDRS: listOf(
    z.string().refine((text) => ipaddr.isValidCIDR(text), 'must be a range, such as 10.0.0.0/8'),
  ).default([]),
  SCAN_DNS_PORT: z.coerce.number().int().min(1).max(65535).default(53),
  SCAN_PORTS: ports.optional(),
  SCAN_HTTP_PORT: z.coerce.number().int().min(1).max(65535).default(80),
  SCAN_HTTPS_PORT: z.coerce.number().int().min(1).max(65535).default(443),
  MMDB_PATH: z.string().optional(),
  EXTRA_ROOTS_PATH: rootsFile.default([]),
  NMAP_PATH: z.string().default('nmap'),
  NUCLEI_PATH: z.string().default('nuclei'),
  NUCLEI_TEMPLATES_PATH: z.string().optional(),
  TSUNAMI_PATH: z.string().default('tsunami'),
  CHROMIUM_PATH: z.string().optional(),
  SMTP_URL: z
    .url({ protocol: /^smtps?$/, error: 'must be an smtp:// or smtps:// address' })
    .optional(),
  MAIL_FROM: z.string().optional(),
  AI_MODEL: z.string().optional(),
  MFA_MIGRATION_BEFORE: z.iso.date('must be a date, such as 2025-10-03').default('2025-10-03'),
});

const sourceAddresses = z.object(
  Object.fromEntries(Object.values(SOURCE_SETTINGS).map(({ url }) => [url, httpUrl.optional()])),
);

export interface Settings {
  host: string;
  port: number;
  publicUrl: string | undefined;
  dataDir: string;
  databaseUrl: string | undefined;
  apiUrl: string | undefined;
  /** Undefined for the one that is kept in `dataDir`. */
  secretKey: string | undefined;
  demoPassword: string | undefined;
  rateLimit: boolean;
  /** GraphQL requests a minute for one token. */
  tokenRateLimit: number;
  /** How long the gateway waits for the API's answers to one query. */
  upstreamTimeoutMs: number;
  trustProxy: string;
  logLevel: string;
  offline: boolean;
  /** Empty for the system's own. */
  dnsServers: string[];
  allowCidrs: string[];
  /** Where a zone's own name servers are asked. */
  dnsPort: number;
  /** Undefined for the built-in list. */
  scanPorts: number[] | undefined;
  /** Where a visitor who types only a name arrives. */
  webPorts: { http: number; https: number };
  mmdbPath: string | undefined;
  /** Certificates, as PEM, that are trusted beside Node's own roots. */
  extraRoots: string[];
  /** Each external scanner's executable: a path, or a name to find on PATH. */
  scanners: Record<'nmap' | 'nuclei' | 'tsunami', string>;
  nucleiTemplatesPath: string | undefined;
  /** Undefined to look for it on PATH. */
  chromiumPath: string | undefined;
  smtpUrl: string | undefined;
  mailFrom: string | undefined;
  /** Undefined when no language model is set up. */
  aiModel: string | undefined;
  /** Users made before this day are told to replace their old authenticator entry. */
  mfaMigrationBefore: string;
  /** Each outside service's base address, and its key where it takes one. */
  sources: Record<SourceKey, { url: string; key?: string }>;
}

function withoutEndSlash(url: string): string {
  return url.replace(/\/+$/, '');
}

/** A problem that the operator can mend, reported without a stack trace. */
export class StartupError extends Error {}

export function readSettings(variables: Record<string, string | undefined>): Settings {
  const given = Object.fromEntries(Object.entries(variables).filter(([, value]) => value));
  const parsed = environment.and(sourceAddresses).safeParse(given);
  if (!parsed.success) {
    const problems = parsed.error.issues.map(
      (issue) => `${String(issue.path[0])} ${issue.message}`,
    );
    throw new StartupError(`Invalid setting: ${problems.join('; ')}.`);
  }
  const values = parsed.data;
  return {
    host: values.HOST,
    port: values.PORT,
    publicUrl: values.PUBLIC_URL && withoutEndSlash(values.PUBLIC_URL),
    dataDir: resolve(values.DATA_DIR),
    databaseUrl: values.DATABASE_URL,
    apiUrl: values.API_URL,
    secretKey: values.SECRET_KEY,
    demoPassword: values.DEMO_PASSWORD,
    rateLimit: values.RATE_LIMIT === 'on',
    tokenRateLimit: values.TOKEN_RATE_LIMIT,
    upstreamTimeoutMs: values.UPSTREAM_TIMEOUT * 1000,
    trustProxy: values.TRUST_PROXY,
    logLevel: values.LOG_LEVEL,
    offline: values.OFFLINE === '1',
    dnsServers: values.DNS_SERVERS,
    allowCidrs: values.ALLOW_CIDRS,
    dnsPort: values.SCAN_DNS_PORT,
    scanPorts: values.SCAN_PORTS,
    webPorts: { http: values.SCAN_HTTP_PORT, https: values.SCAN_HTTPS_PORT },
    mmdbPath: values.MMDB_PATH && resolve(values.MMDB_PATH),
    extraRoots: values.EXTRA_ROOTS_PATH,
    scanners: { nmap: values.NMAP_PATH, nuclei: values.NUCLEI_PATH, tsunami: values.TSUNAMI_PATH },
    nucleiTemplatesPath: values.NUCLEI_TEMPLATES_PATH && resolve(values.NUCLEI_TEMPLATES_PATH),
    chromiumPath: values.CHROMIUM_PATH,
    smtpUrl: values.SMTP_URL,
    mailFrom: values.MAIL_FROM,
    aiModel: values.AI_MODEL,
    mfaMigrationBefore: values.MFA_MIGRATION_BEFORE,
    sources: bySource(({ url, defaultUrl, key }) => ({
      url: withoutEndSlash(given[url] ?? defaultUrl),
      key: key && given[key],
    })),
  };
}
