import { setTimeout } from 'node:timers/promises';
import { z } from 'zod';
import type { Finding } from '../../features/leaks/findings';
import { hasFailed, OutboundFailure } from '../../platform/outbound/failure';
import { jsonOf, MEGABYTE, parseJson, requireSuccess } from '../asking';
import { askProvider, NotSearchable, timeIn, type Provider, type ProviderAccess } from './provider';
import { loginsIn } from './stealer-text';

const USUAL_MAX_ITEMS = 100;
const NEWEST_FIRST = 4;
const PLAIN_TEXT = 1;
const MAX_POLLS = 60;
const POLL_PAUSE_MS = 250;

const STARTED = { invalidTerm: 1, tooManySearches: 2 };
const POLLED = { more: 0, done: 1, notYet: 3 };

/** Its other buckets hold WHOIS, DNS and the public web, where a domain is named as a matter of course. */
const DARK_BUCKET = /^(pastes|darknet|leaks|dumpster)\b/;
const STEALER_BUCKET = /^leaks\.logs\b/;

const text = z
  .string()
  .nullish()
  .transform((given) => given ?? '');

const record = z.object({
  systemid: z.string(),
  storageid: text,
  bucket: text,
  name: text,
  description: text,
  date: text,
  added: text,
  accesslevelh: text,
  indexfile: text,
  type: z.number().nullish(),
  size: z.number().nullish(),
  xscore: z.number().nullish(),
});
type Item = z.infer<typeof record>;

const started = z.object({ id: z.string(), status: z.number() });
const polled = z.object({ status: z.number(), records: z.array(record).nullish() });
const tree = z.array(z.object({ name: z.string() }));

function queryOf(values: Record<string, string>): string {
  return `?${new URLSearchParams(values).toString()}`;
}

async function start(access: ProviderAccess, term: string, max: number): Promise<string> {
  const json = { term, maxresults: max, sort: NEWEST_FIRST, buckets: [], media: 0, timeout: 0 };
  const reply = await askProvider(access, 'intelx', ['/intelligent/search'], { json });
  const { id, status } = jsonOf(reply, started);
  if (status === STARTED.invalidTerm) {
    throw new NotSearchable(
      'Intelligence X looks for domains, addresses, links and numbers, but not for ordinary words.',
    );
  }
  if (status === STARTED.tooManySearches)
    throw new OutboundFailure('throttled', 'Intelligence X has too many searches under way.');
  return id;
}

async function itemsOf(access: ProviderAccess, id: string, max: number): Promise<Item[]> {
  const items: Item[] = [];
  for (let poll = 0; poll < MAX_POLLS; poll += 1) {
    const rest = queryOf({ id, limit: String(max) });
    const reply = await askProvider(access, 'intelx', ['/intelligent/search/result', rest]);
    const { status, records } = jsonOf(reply, polled);
    items.push(...(records ?? []).filter(({ bucket }) => DARK_BUCKET.test(bucket)));
    if (status === POLLED.done) return items;
    if (status === POLLED.notYet) await setTimeout(POLL_PAUSE_MS);
    else if (status !== POLLED.more)
      throw new OutboundFailure('unavailable', 'Intelligence X lost the search.');
  }
  // A search that is left open counts against the key's limit.
  await askProvider(access, 'intelx', ['/intelligent/search/terminate', queryOf({ id })]);
  throw new OutboundFailure('timeout', 'Intelligence X did not finish the search in time.');
}

/** Nothing for what is not text, or not in store. Of a long file, its beginning. */
async function contentOf(
  access: ProviderAccess,
  { storageid, bucket, type }: Item,
): Promise<string> {
  if (!storageid || type !== PLAIN_TEXT) return '';
  const rest = queryOf({ type: '0', storageid, bucket });
  const reply = await askProvider(access, 'intelx', ['/file/read', rest], {
    maxBytes: 4 * MEGABYTE,
  });
  if ([204, 404].includes(reply.status)) return '';
  requireSuccess(reply);
  return reply.body.toString();
}

/** The log is worth having without its list of files. */
async function filesBeside(access: ProviderAccess, { indexfile, bucket }: Item): Promise<string[]> {
  if (!indexfile) return [];
  try {
    const rest = queryOf({ f: '13', storageid: indexfile, bucket });
    const { body } = await askProvider(access, 'intelx', ['/file/view', rest]);
    return parseJson(body.toString(), tree)?.map(({ name }) => name) ?? [];
  } catch (error) {
    if (hasFailed(error)) return [];
    throw error;
  }
}

async function findingOf(access: ProviderAccess, item: Item, term: string): Promise<Finding> {
  const { name, description, bucket } = item;
  const content = await contentOf(access, item);
  const shared = {
    id: item.systemid,
    term,
    url: /^https?:\/\/\S+$/.test(name) ? name : null,
    date: timeIn(item.date) ?? timeIn(item.added),
  };
  // A log's other files, such as its browsing history, show only that someone visited.
  const logins = STEALER_BUCKET.test(bucket) ? loginsIn(content) : [];
  if (logins.length > 0) {
    const log = { filename: name, description, size: item.size ?? null, logins, sample: '' };
    return { ...shared, ...log, type: 'stealer_log', files: await filesBeside(access, item) };
  }
  const rating = { access_level: item.accesslevelh, xscore: item.xscore ?? null };
  return {
    ...shared,
    type: 'match',
    sample: content,
    filing: { name, description, bucket, ...rating },
  };
}

export const intelx: Provider = {
  key: 'intelx',
  name: 'Intelligence X',
  searches: ['domain', 'address', 'term'],
  async *search(access, { value: term }) {
    const max = access.items?.max ?? USUAL_MAX_ITEMS;
    const items = await itemsOf(access, await start(access, term, max), max);
    const fresh = items
      .filter(({ systemid }) => !access.items?.isKnown(systemid))
      .sort((first, second) => second.date.localeCompare(first.date));
    for (const item of fresh.slice(0, max)) yield [await findingOf(access, item, term)];
    if (fresh.length > max) {
      const message = `Intelligence X has ${fresh.length - max} more results, which wait for the next run.`;
      throw new OutboundFailure('too_large', message);
    }
  },
};
