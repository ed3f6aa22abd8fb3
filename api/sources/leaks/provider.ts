import type { Finding } from '../../features/leaks/findings';
import { storableTime } from '../../importers/storable';
import { OutboundFailure } from '../../platform/outbound/failure';
import type { HttpReply } from '../../platform/outbound/http';
import type { LEAK_SETTINGS } from '../../platform/settings/sources';
import { MEGABYTE, type SourceAccess } from '../asking';
import { noted, type RequestNote } from '../request-notes';

export type ProviderKey = keyof typeof LEAK_SETTINGS;

export interface Target {
  type: 'domain' | 'address' | 'term';
  value: string;
}

export interface ProviderAccess extends SourceAccess {
  requestsAMinute: number;
  /** For a provider that charges for each item: how many to take, and which were taken before. */
  items?: { max: number; isKnown(id: string): boolean };
}

/** An outside service that knows of leaks. */
export interface Provider {
  key: ProviderKey;
  /** As readers are shown it. */
  name: string;
  searches: Target['type'][];
  /** Gives a page at a time, so what came before an `OutboundFailure` is kept. */
  search(access: ProviderAccess, target: Target): AsyncGenerator<Finding[]>;
}

/** The key or its credit was refused, so no other target would fare better. */
export class KeyRefused extends OutboundFailure {
  constructor(message: string) {
    super('malformed', message);
  }
}

/** The provider cannot look for this kind of text. That is no failure, and no clean result. */
export class NotSearchable extends OutboundFailure {
  constructor(message: string) {
    super('malformed', message);
  }
}

const KEY_HEADERS: Record<ProviderKey, string> = {
  hibp: 'hibp-api-key',
  dehashed: 'dehashed-api-key',
  intelx: 'x-key',
};

/**
 * `endpoint` is all that the request log is told of the path: `rest` names a company's addresses,
 * and the reply holds its passwords.
 */
export async function askProvider(
  access: ProviderAccess,
  source: ProviderKey,
  [endpoint, rest = '']: [endpoint: string, rest?: string],
  options: { json?: object; maxBytes?: number } = {},
): Promise<HttpReply> {
  const { url, key } = access.settings.sources[source];
  const { host } = new URL(url);
  const request = access.outbound.request(url + endpoint + rest, {
    chosenBy: 'operator',
    headers: { [KEY_HEADERS[source]]: key ?? '', 'user-agent': 'Parapet' },
    maxBytes: 16 * MEGABYTE,
    timeoutMs: 60_000,
    perSecond: access.requestsAMinute / 60,
    ...options,
  });
  const discreetly = (note: RequestNote): void =>
    access.onRequest?.(note.status === null ? note : { ...note, body: '' });
  const reply = await noted(request, { source, target: host + endpoint, key }, discreetly);
  if (reply.status === 401)
    throw new KeyRefused(`${host} answered with status 401. Check the key that is set for it.`);
  if (reply.status === 402) throw new KeyRefused(`${host} says that the key has no credit left.`);
  return reply;
}

/** Null for what is no date, and for the year 1 that stands for "unset". */
export function timeIn(text: string | null | undefined): string | null {
  return text ? storableTime(Date.parse(text)) : null;
}
