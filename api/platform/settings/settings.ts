import { resolve } from 'node:path';
import type { z } from 'zod';
import { conflictsIn, type Purpose } from './conflicts';
import { environment, sourceVariables } from './rules';
import { bySource, type SourceKey } from './sources';

export { MIN_SECRET_KEY_LENGTH } from './rules';

export interface S3Settings {
  endpoint: string;
  bucket: string;
  region: string;
  /** Empty, or a folder with its closing slash. */
  prefix: string;
  /** Whether the bucket is named in the path, or in front of the endpoint's host. */
  addressing: 'path' | 'host';
  accessKeyId: string;
  secretAccessKey: string;
}

export interface Settings {
  host: string;
  port: number;
  publicUrl: string | undefined;
  dataDir: string;
  databaseUrl: string | undefined;
  apiUrl: string | undefined;
  /** Undefined for the one that is kept in `dataDir`. */
  secretKey: string | undefined;
  /** They still open and verify, and nothing new is made under them. */
  oldSecretKeys: string[];
  /** Undefined to keep files in `dataDir`. */
  s3: S3Settings | undefined;
  /** Undefined when none are served. */
  metrics: { host: string; port: number; token: string | undefined } | undefined;
  /** How long it goes on serving, as not ready, once it is told to stop. */
  shutdownDelayMs: number;
  /** How long requests and jobs then have. */
  shutdownTimeoutMs: number;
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

function s3In(values: z.infer<typeof environment>): S3Settings | undefined {
  const { S3_ENDPOINT, S3_BUCKET, S3_ACCESS_KEY_ID, S3_SECRET_ACCESS_KEY, S3_PREFIX } = values;
  if (!S3_ENDPOINT || !S3_BUCKET || !S3_ACCESS_KEY_ID || !S3_SECRET_ACCESS_KEY) return undefined;
  return {
    endpoint: S3_ENDPOINT,
    bucket: S3_BUCKET,
    region: values.S3_REGION,
    prefix: S3_PREFIX ? `${withoutEndSlash(S3_PREFIX)}/` : '',
    addressing: values.S3_ADDRESSING,
    accessKeyId: S3_ACCESS_KEY_ID,
    secretAccessKey: S3_SECRET_ACCESS_KEY,
  };
}

function refusalOf(problems: readonly string[]): StartupError {
  const lines = [...new Set(problems)].map((problem) => `${problem}.`);
  return new StartupError(
    lines.length === 1
      ? `Invalid setting: ${lines.join()}`
      : [`${lines.length} invalid settings:`, ...lines].join('\n  '),
  );
}

/** Refuses with every fault at once. An empty variable counts as unset. */
export function readSettings(
  variables: Record<string, string | undefined>,
  purpose: Purpose = {},
): Settings {
  const given = Object.fromEntries(Object.entries(variables).filter(([, value]) => value));
  const parsed = environment.safeParse(given);
  const issues = [parsed, sourceVariables.safeParse(given)].flatMap(
    ({ error }) => error?.issues ?? [],
  );
  const problems = [
    ...issues.map((issue) => `${String(issue.path[0])} ${issue.message}`),
    ...conflictsIn(given, purpose),
  ];
  if (!parsed.success || problems.length > 0) throw refusalOf(problems);
  const values = parsed.data;
  return {
    host: values.HOST,
    port: values.PORT,
    publicUrl: values.PUBLIC_URL && withoutEndSlash(values.PUBLIC_URL),
    dataDir: resolve(values.DATA_DIR),
    databaseUrl: values.DATABASE_URL,
    apiUrl: values.API_URL,
    secretKey: values.SECRET_KEY,
    oldSecretKeys: [values.OLD_SECRET_KEY, values.OLD_SECRET_KEY_2].flatMap((key) => key ?? []),
    s3: s3In(values),
    metrics:
      values.METRICS_PORT === undefined
        ? undefined
        : { host: values.METRICS_HOST, port: values.METRICS_PORT, token: values.METRICS_TOKEN },
    shutdownDelayMs: values.SHUTDOWN_DELAY * 1000,
    shutdownTimeoutMs: values.SHUTDOWN_TIMEOUT * 1000,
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
      key: key && given[key]?.trim(),
    })),
  };
}
