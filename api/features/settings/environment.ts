import { senderOf, serverOf } from '../../platform/mail/smtp';
import type { Settings } from '../../platform/settings/settings';
import { hostAndPort } from '../assets/hosts';
import type { EnvironmentVariable } from './schemas';

const HIDDEN = 'Set, and not shown';

/** The rest of an address may hold a password or a key. */
function hostOf(url: string | undefined): string | undefined {
  return url && ((URL.canParse(url) && new URL(url).host) || HIDDEN);
}

/** Each one is named here, so that a new secret is never shown by default. */
export function describeEnvironment(settings: Settings): EnvironmentVariable[] {
  const smtp = settings.smtpUrl ? serverOf(settings.smtpUrl) : undefined;
  const roots = settings.extraRoots.length;
  const variables: [name: string, purpose: string, value: string | number | undefined][] = [
    ['HOST', 'The address that it listens on', settings.host],
    ['PORT', 'The port that it listens on', settings.port],
    ['PUBLIC_URL', 'The host that links name', hostOf(settings.publicUrl)],
    ['API_URL', "The gateway's upstream", hostOf(settings.apiUrl)],
    ['DATA_DIR', 'Files, and the embedded database', settings.dataDir],
    ['DATABASE_URL', 'PostgreSQL, in place of the embedded database', hostOf(settings.databaseUrl)],
    [
      'SECRET_KEY',
      'Encrypts secrets. Unset, a key is kept in DATA_DIR',
      settings.secretKey && HIDDEN,
    ],
    ['OLD_SECRET_KEY', 'Still opens what it encrypted', settings.oldSecretKeys[0] && HIDDEN],
    ['S3_ENDPOINT', 'Keeps files, in place of DATA_DIR', hostOf(settings.s3?.endpoint)],
    ['S3_BUCKET', 'The bucket that files are kept in', settings.s3?.bucket],
    ['SMTP_URL', 'The mail server', smtp && hostAndPort(smtp.host, smtp.port)],
    ['MAIL_FROM', 'The sender of mail', senderOf(settings)],
    ['OFFLINE', 'Refuses every connection but to loopback', settings.offline ? '1' : undefined],
    ['DNS_SERVERS', "In place of the system's resolvers", settings.dnsServers.join(', ')],
    [
      'ALLOW_CIDRS',
      'Private ranges that checks and webhooks may reach',
      settings.allowCidrs.join(', '),
    ],
    ['EXTRA_ROOTS_PATH', 'How many further root certificates are trusted', roots || undefined],
    ['TRUST_PROXY', "Who may name a visitor's address", settings.trustProxy],
    ['RATE_LIMIT', 'Throttling of requests', settings.rateLimit ? 'on' : 'off'],
    ['TOKEN_RATE_LIMIT', 'GraphQL requests a minute for one token', settings.tokenRateLimit],
    [
      'UPSTREAM_TIMEOUT',
      'Seconds that the gateway waits for the API',
      settings.upstreamTimeoutMs / 1000,
    ],
    ['LOG_LEVEL', 'How much is logged', settings.logLevel],
    ['METRICS_PORT', 'Where Prometheus reads metrics', settings.metrics?.port],
    [
      'SHUTDOWN_DELAY',
      'Seconds of serving as not ready, before a stop',
      settings.shutdownDelayMs / 1000,
    ],
    [
      'SHUTDOWN_TIMEOUT',
      'Seconds that requests and jobs then have',
      settings.shutdownTimeoutMs / 1000,
    ],
    ['NMAP_PATH', 'The Nmap program', settings.scanners.nmap],
    ['NUCLEI_PATH', 'The Nuclei program', settings.scanners.nuclei],
    ['NUCLEI_TEMPLATES_PATH', "Nuclei's templates", settings.nucleiTemplatesPath],
    ['TSUNAMI_PATH', 'The Tsunami program', settings.scanners.tsunami],
    ['CHROMIUM_PATH', 'The browser that takes screenshots', settings.chromiumPath],
    ['MMDB_PATH', 'The database of where addresses are', settings.mmdbPath],
    ['AI_MODEL', 'The language model', settings.aiModel],
    [
      'MFA_MIGRATION_BEFORE',
      'Older users are told to renew their authenticator',
      settings.mfaMigrationBefore,
    ],
    ['DEMO_PASSWORD', "The demo accounts' first password", settings.demoPassword && HIDDEN],
  ];
  return variables.map(([name, purpose, value = '']) => ({
    name,
    purpose,
    value: String(value) || null,
  }));
}
