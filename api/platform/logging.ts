import { pino, type DestinationStream, type Logger } from 'pino';
import type { Settings } from './settings/settings';

const MASK = '[redacted]';
/** Anything shorter would also be found in ordinary words. */
const SHORTEST_SECRET = 6;
const DEEPEST_CAUSE = 4;
/** The rest of an error may be a row, a request or a whole connection. */
const ERROR_FIELDS = [
  'code',
  'errno',
  'syscall',
  'status',
  'table',
  'column',
  'constraint',
  'queue',
];
const SECRET_FIELD = /password|secret|token|cookie|authorization|signature/i;

const SECRET_SHAPES: [pattern: RegExp, replacement: string][] = [
  [/(:\/\/)[^\s/]*@/g, `$1${MASK}@`],
  [/([?&][\w.%-]{1,64}=)[^\s&"']+/g, `$1${MASK}`],
  [/\b(Bearer|Basic) [\w.~+/=-]{8,}/g, `$1 ${MASK}`],
  [/(\/password-reset\/)[^\s/?"']+/g, `$1${MASK}`],
];

function passwordsIn(address: string | undefined): string[] {
  const written = /:\/\/[^:/]*:([^/]*)@/.exec(address ?? '')?.[1];
  if (!written) return [];
  return [
    written,
    ...new URLSearchParams(`p=${written.replace(/[+&]/g, encodeURIComponent)}`).values(),
  ];
}

function secretsIn(settings: Settings): string[] {
  const sources = Object.values(settings.sources);
  return [
    settings.secretKey,
    ...settings.oldSecretKeys,
    settings.demoPassword,
    settings.s3?.secretAccessKey,
    settings.metrics?.token,
    ...sources.map(({ key }) => key),
    ...[settings.databaseUrl, settings.smtpUrl, ...sources.map(({ url }) => url)].flatMap(
      passwordsIn,
    ),
  ].flatMap((secret) => (secret && secret.length >= SHORTEST_SECRET ? secret : []));
}

function describeError(error: unknown, depth = 0): object {
  if (typeof error !== 'object' || error === null) return { message: String(error) };
  const fields = new Map<string, unknown>(Object.entries(error));
  const named = ['message', 'stack', ...ERROR_FIELDS].map((name): [string, unknown] => [
    name,
    fields.get(name),
  ]);
  const plain = Object.fromEntries(named.filter(([, value]) => typeof value !== 'object'));
  if (!(error instanceof Error)) return plain;
  const goesOn = depth < DEEPEST_CAUSE;
  const inner: unknown[] | undefined =
    error instanceof AggregateError && goesOn ? error.errors : undefined;
  return {
    ...plain,
    type: error.constructor.name,
    message: error.message,
    stack: error.stack,
    cause: error.cause && goesOn ? describeError(error.cause, depth + 1) : undefined,
    errors: inner?.slice(0, 5).map((one) => describeError(one, depth + 1)),
  };
}

/** JSON lines. Each is searched last of all, as a library may quote anything in a message. */
export function createLog(
  settings: Settings,
  role?: string,
  destination?: DestinationStream,
): Logger {
  const secrets = secretsIn(settings);
  const masked = (name: string, value: unknown): unknown => {
    if (SECRET_FIELD.test(name)) return MASK;
    if (typeof value !== 'string') return value;
    return SECRET_SHAPES.reduce(
      (text, [pattern, replacement]) => text.replace(pattern, replacement),
      secrets.reduce((text, secret) => text.replaceAll(secret, MASK), value),
    );
  };
  const options = {
    level: settings.logLevel,
    serializers: {
      err: (error: unknown) => (error === undefined ? undefined : describeError(error)),
    },
    hooks: { streamWrite: (line: string) => `${JSON.stringify(JSON.parse(line), masked)}\n` },
  };
  return pino(options, destination).child({ role: role ?? 'all' });
}
