import { isIP } from 'node:net';

export const ROLES = ['gateway', 'api', 'worker'] as const;
export type Role = (typeof ROLES)[number];

/** What the command line asks of a server. */
export interface Purpose {
  /** Left out: all three, in this process. */
  role?: Role;
  demo?: boolean;
}

type Given = Record<string, string | undefined>;

const S3_REQUIRED = ['S3_ENDPOINT', 'S3_BUCKET', 'S3_ACCESS_KEY_ID', 'S3_SECRET_ACCESS_KEY'];
const S3_OPTIONAL = ['S3_REGION', 'S3_PREFIX', 'S3_ADDRESSING'];

function urlIn(text: string | undefined): URL | undefined {
  return text && URL.canParse(text) ? new URL(text) : undefined;
}

function isLoopbackHost(host: string): boolean {
  return /^(localhost|127(\.\d{1,3}){3}|::1)$/.test(host);
}

function* ofRole(given: Given, { role, demo }: Purpose): Generator<string> {
  if ((role === 'api' || role === 'worker') && !given.DATABASE_URL)
    yield `The ${role} role needs DATABASE_URL: processes cannot share the embedded database`;
  if (role !== 'gateway') return;
  if (!given.API_URL) yield 'A gateway on its own needs API_URL, the address of the API';
  if (demo) yield '--demo needs a database, and a gateway has none. Give it to the api role';
  const api = urlIn(given.API_URL);
  const { HOST: host = '127.0.0.1', PORT: port = '4000' } = given;
  const isOwnHost =
    api?.hostname === host || (api?.hostname === 'localhost' && host === '127.0.0.1');
  if (isOwnHost && api.port === port)
    yield "API_URL is this gateway's own address. Name the API, or change PORT";
}

function* ofStorage(given: Given): Generator<string> {
  const [first] = [...S3_REQUIRED, ...S3_OPTIONAL].filter((name) => given[name]);
  const missing = S3_REQUIRED.filter((name) => !given[name]);
  if (first && missing.length > 0) yield `${first} is set, so S3 also needs ${missing.join(', ')}`;
  const endpoint = urlIn(given.S3_ENDPOINT)?.hostname ?? '';
  if (given.S3_ADDRESSING === 'host' && (isIP(endpoint) || endpoint.startsWith('[')))
    yield 'S3_ADDRESSING=host needs a host name in S3_ENDPOINT, not an address';
}

function* ofMetrics(given: Given): Generator<string> {
  const { METRICS_PORT: port, METRICS_HOST: host, METRICS_TOKEN: token, PORT = '4000' } = given;
  if (!port && (host ?? token))
    yield `${host ? 'METRICS_HOST' : 'METRICS_TOKEN'} does nothing without METRICS_PORT`;
  if (port === PORT && port !== '0')
    yield 'METRICS_PORT must differ from PORT, which is open to visitors';
  if (port && host && !isLoopbackHost(host) && !token)
    yield 'METRICS_HOST can be reached from other machines, so it needs METRICS_TOKEN';
}

function* ofKeys(given: Given): Generator<string> {
  for (const name of ['OLD_SECRET_KEY', 'OLD_SECRET_KEY_2']) {
    if (given[name] && given[name].trim() === given.SECRET_KEY?.trim())
      yield `${name} is the same as SECRET_KEY, so nothing would be rotated`;
  }
}

/** What is wrong with settings taken together. It reads them as given, so that one fault hides no other. */
export function conflictsIn(given: Given, purpose: Purpose): string[] {
  return [...ofRole(given, purpose), ...ofStorage(given), ...ofMetrics(given), ...ofKeys(given)];
}
