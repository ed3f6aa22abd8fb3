import { isIP } from 'node:net';
import ipaddr from 'ipaddr.js';
import { z } from 'zod';
import { parsePorts } from '../outbound/ports';
import { readRoots } from '../outbound/roots';
import { SOURCE_SETTINGS } from './sources';

// What each environment variable may hold. No message repeats a value that may be a secret.

const httpUrl = z.url({ protocol: /^https?$/, error: 'must be an http:// or https:// address' });

const origin = httpUrl.refine(
  (text) => !URL.canParse(text) || new URL(text).href.replace(/\/+$/, '') === new URL(text).origin,
  'must be only a scheme, a host and a port, with no path, query or password',
);

const host = z
  .string()
  .refine(
    (text) => isIP(text) > 0 || /^[\w-]+(\.[\w-]+)*\.?$/.test(text),
    'must be an address or a host name, with no scheme or port',
  );

function wholeNumber(noun: string, least: number, most: number): z.ZodType<number> {
  const error = `must be ${noun}, from ${least} to ${most}`;
  return z.coerce
    .number({ error })
    .refine((value) => Number.isInteger(value) && value >= least && value <= most, error);
}

const port = wholeNumber('a port number', 1, 65535);
/** With 0, the system chooses. */
const ownPort = wholeNumber('a port number', 0, 65535);

/** It goes into a header. */
const credential = z
  .string()
  .trim()
  .regex(/^[ -~]+$/, 'must be one line of plain ASCII characters');

function hasSoundEscapes(text: string): boolean {
  try {
    decodeURIComponent(text);
    return true;
  } catch {
    return false;
  }
}

const ESCAPE_HINT = 'In a password, write / ? # and % as %2F %3F %23 and %25';

const databaseUrl = z
  .string()
  .regex(/^postgres(ql)?:\/\//, { error: 'must start with postgres://', abort: true })
  // The address of a Unix socket has no host.
  .refine((text) => URL.canParse(text.replace('@/', '@socket/')), `is malformed. ${ESCAPE_HINT}`);

const smtpUrl = z
  .url({ protocol: /^smtps?$/, hostname: /./, error: 'must be an smtp:// or smtps:// address' })
  .refine(hasSoundEscapes, `is malformed. ${ESCAPE_HINT}`);

const NAMED_RANGES = ['loopback', 'linklocal', 'uniquelocal'];

const proxies = z.string().superRefine((text, context) => {
  for (const entry of text.split(',').map((one) => one.trim())) {
    if (NAMED_RANGES.includes(entry) || ipaddr.isValid(entry) || ipaddr.isValidCIDR(entry))
      continue;
    context.addIssue(
      `has "${entry}", which is not an address, a CIDR range or one of ${NAMED_RANGES.join(', ')}`,
    );
  }
});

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

const secretKey = z
  .string()
  .trim()
  .min(MIN_SECRET_KEY_LENGTH, `must have at least ${MIN_SECRET_KEY_LENGTH} characters`);

export const environment = z.object({
  HOST: host.default('127.0.0.1'),
  PORT: ownPort.default(4000),
  PUBLIC_URL: origin.optional(),
  DATA_DIR: z.string().default('./data'),
  DATABASE_URL: databaseUrl.optional(),
  API_URL: origin.optional(),
  SECRET_KEY: secretKey.optional(),
  OLD_SECRET_KEY: secretKey.optional(),
  OLD_SECRET_KEY_2: secretKey.optional(),
  DEMO_PASSWORD: z.string().optional(),
  RATE_LIMIT: z.enum(['on', 'off'], { error: 'must be "on" or "off"' }).default('on'),
  TOKEN_RATE_LIMIT: positive.default(600),
  UPSTREAM_TIMEOUT: positive.default(20),
  TRUST_PROXY: proxies.default('loopback'),
  LOG_LEVEL: z
    .enum(['debug', 'info', 'warn', 'error', 'silent'], {
      error: 'must be debug, info, warn, error or silent',
    })
    .default('warn'),
  SHUTDOWN_DELAY: wholeNumber('a number of seconds', 0, 300).default(0),
  SHUTDOWN_TIMEOUT: wholeNumber('a number of seconds', 1, 3600).default(20),
  METRICS_PORT: ownPort.optional(),
  METRICS_HOST: host.default('127.0.0.1'),
  METRICS_TOKEN: credential.min(16, 'must have at least 16 characters').optional(),
  S3_ENDPOINT: origin.optional(),
  S3_BUCKET: z
    .string()
    .regex(
      /^[a-z\d][a-z\d.-]{1,61}[a-z\d]$/,
      "must be a bucket's name: 3 to 63 small letters, digits, dots and hyphens",
    )
    .optional(),
  S3_ACCESS_KEY_ID: credential.optional(),
  S3_SECRET_ACCESS_KEY: credential.optional(),
  S3_REGION: z
    .string()
    .regex(/^[\w-]+$/, 'must be a region, such as eu-west-2')
    .default('us-east-1'),
  S3_PREFIX: z
    .string()
    .regex(/^[\w-]+(\/[\w-]+)*\/?$/, 'must be a folder, such as parapet/media')
    .optional(),
  S3_ADDRESSING: z.enum(['path', 'host'], { error: 'must be "path" or "host"' }).default('path'),
  OFFLINE: z.enum(['0', '1'], { error: 'must be 1 or 0' }).default('0'),
  DNS_SERVERS: listOf(
    z
      .string()
      .refine(isDnsServer, 'must be an address with an optional port, such as 192.0.2.53:53'),
  ).default([]),
  ALLOW_CIDRS: listOf(
    z.string().refine((text) => ipaddr.isValidCIDR(text), 'must be a range, such as 10.0.0.0/8'),
  ).default([]),
  SCAN_DNS_PORT: port.default(53),
  SCAN_PORTS: ports.optional(),
  SCAN_HTTP_PORT: port.default(80),
  SCAN_HTTPS_PORT: port.default(443),
  MMDB_PATH: z.string().optional(),
  EXTRA_ROOTS_PATH: rootsFile.default([]),
  NMAP_PATH: z.string().default('nmap'),
  NUCLEI_PATH: z.string().default('nuclei'),
  NUCLEI_TEMPLATES_PATH: z.string().optional(),
  TSUNAMI_PATH: z.string().default('tsunami'),
  CHROMIUM_PATH: z.string().optional(),
  SMTP_URL: smtpUrl.optional(),
  MAIL_FROM: z
    .string()
    .regex(
      /^([^<>\r\n]*<[^\s<>@]+@[^\s<>@]+>|[^\s<>@]+@[^\s<>@]+)$/,
      'must be an address, or a name with one: Parapet <parapet@example.com>',
    )
    .optional(),
  AI_MODEL: z.string().optional(),
  MFA_MIGRATION_BEFORE: z.iso.date('must be a date, such as 2025-10-03').default('2025-10-03'),
});

export const sourceVariables = z.object(
  Object.fromEntries(
    Object.values(SOURCE_SETTINGS).flatMap(({ url, key }): [string, z.ZodType][] => {
      const address: [string, z.ZodType] = [url, httpUrl.optional()];
      return key ? [address, [key, credential.optional()]] : [address];
    }),
  ),
);
