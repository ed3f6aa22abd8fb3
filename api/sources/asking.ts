import type { z } from 'zod';
import { OutboundFailure } from '../platform/outbound/failure';
import type { HttpReply } from '../platform/outbound/http';
import type { Outbound, RequestOptions } from '../platform/outbound/outbound';
import type { Settings } from '../platform/settings/settings';
import type { SourceKey } from '../platform/settings/sources';
import { noted, type RequestNote } from './request-notes';

export interface SourceAccess {
  outbound: Outbound;
  settings: Pick<Settings, 'sources'>;
  /** Hears of each request, for the source's log. */
  onRequest?: (note: RequestNote) => void;
}

export const MEGABYTE = 1024 * 1024;

/** A request under the address that the operator has set for a source, with its key if it has one. */
export function askSource(
  { outbound, settings, onRequest }: SourceAccess,
  source: SourceKey,
  path: string,
  options: RequestOptions = {},
): Promise<HttpReply> {
  const { url, key } = settings.sources[source];
  const request = outbound.request(url + path, {
    chosenBy: 'operator',
    follows: () => true,
    ...options,
    headers: { ...options.headers, ...(key && { authorization: `Bearer ${key}` }) },
  });
  // Only the host of the operator's address is noted, as the rest of it may hold a secret.
  return noted(request, { source, target: new URL(url).host + path, key }, onRequest);
}

export function unreadable({ url, body }: HttpReply): OutboundFailure {
  const isPage = /^\s*</.test(body.toString('utf8', 0, 100));
  // An overloaded service sends its error page with status 200, and may do better in a moment.
  return isPage
    ? new OutboundFailure('unavailable', `${url.host} sent a web page instead of data.`)
    : new OutboundFailure('malformed', `${url.host} sent data in an unexpected form.`);
}

export function tooLarge({ url }: HttpReply): OutboundFailure {
  return new OutboundFailure('too_large', `${url.host} sent more than can be read.`);
}

export function requireSuccess({ url, status, headers }: HttpReply): void {
  if (status === 200) return;
  if (status === 429 || (status === 403 && headers['x-ratelimit-remaining']?.[0] === '0')) {
    throw new OutboundFailure('throttled', `${url.host} has had too many requests for now.`);
  }
  const hint = status === 401 ? ' Check the key that is set for it.' : '';
  const kind = status >= 500 ? 'unavailable' : 'malformed';
  throw new OutboundFailure(kind, `${url.host} answered with status ${status}.${hint}`);
}

/** Undefined when the text is not JSON of that shape. */
export function parseJson<Data>(text: string, schema: z.ZodType<Data>): Data | undefined {
  try {
    return schema.safeParse(JSON.parse(text)).data;
  } catch {
    return undefined;
  }
}

export function textOf(reply: HttpReply): string {
  requireSuccess(reply);
  if (reply.isCut) throw tooLarge(reply);
  return reply.body.toString();
}

export function jsonOf<Data>(reply: HttpReply, schema: z.ZodType<Data>): Data {
  const data = parseJson(textOf(reply), schema);
  if (data === undefined) throw unreadable(reply);
  return data;
}
