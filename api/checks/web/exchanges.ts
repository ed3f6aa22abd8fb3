import { STATUS_CODES } from 'node:http';
import type { Evidence } from '../../features/risks/observation';
import { storableLine } from '../../importers/storable';
import type { HttpReply } from '../../platform/outbound/http';

export const MASK = '[masked]';

/** Any other header may hold a token. */
const SHOWN_HEADERS = [
  'server',
  'content-type',
  'content-length',
  'location',
  'strict-transport-security',
  'content-security-policy',
  'x-frame-options',
  'x-content-type-options',
  'set-cookie',
];
const MAX_HEADER_LINES = 30;
const COOKIE_ATTRIBUTE = /^\s*(secure$|httponly$|(path|domain|expires|max-age|samesite)=)/i;

/** Without the credentials, the query and the path parameters, where sessions and tokens travel. */
export function withoutTokens(address: string): string {
  return address
    .replace(/[?;#].*/s, '')
    .replace(/^([a-z]*:?\/\/)[^/]*@/i, '$1')
    .replace(/\/\([A-Z]\([^/]*/g, '');
}

function maskedCookie(line: string): string {
  const [pair = '', ...attributes] = line.split(';');
  const name = pair.slice(0, pair.indexOf('=') + 1);
  return [name + MASK, ...attributes.filter((part) => COOKIE_ATTRIBUTE.test(part))].join(';');
}

function shown(name: string, value: string): string {
  if (name === 'set-cookie') return maskedCookie(value);
  return name === 'location' ? withoutTokens(value) : value;
}

/** A request and its reply, fit to store. Of the body and the query it has only what is passed. */
export function exchangeOf(
  { url, status, headers }: HttpReply,
  excerpt = '',
  query = '',
): Evidence['requests_responses'][number] {
  const lines = SHOWN_HEADERS.flatMap((name) =>
    (headers[name] ?? []).map((value) => storableLine(`${name}: ${shown(name, value)}`, 500)),
  );
  const statusLine = `HTTP/1.1 ${status} ${STATUS_CODES[status] ?? ''}`;
  return {
    request: `GET ${withoutTokens(url.pathname)}${query} HTTP/1.1\nhost: ${url.host}`,
    response: [statusLine, ...lines.slice(0, MAX_HEADER_LINES), '', excerpt].join('\n').trim(),
  };
}
