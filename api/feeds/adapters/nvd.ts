import { z } from 'zod';
import { OutboundFailure } from '../../platform/outbound/failure';
import { addDays, now } from '../../platform/time';
import { nvd } from '../nvd';
import type { FeedAdapter, Pull } from './adapter';

const PAGE_SIZE = 2000;
/** The service refuses a span of more than 120 days. */
const SPAN_DAYS = 119;
/** Spans overlap by a quarter of an hour, as clocks differ and changes take a while to show. */
const OVERLAP_DAYS = 1 / 96;

const place = z.object({
  /** Null until the whole database has been read once. */
  since: z.iso.datetime().nullable(),
  /** The rest say how far the span that is being read has got. */
  until: z.iso.datetime().optional(),
  startIndex: z.number().default(0),
  total: z.number().default(0),
});
type Place = z.infer<typeof place>;

function pathOf({ since, startIndex }: Place, until: string): string {
  const spelt = (time: string): string => time.replace('Z', '+00:00');
  const query = new URLSearchParams({
    resultsPerPage: String(PAGE_SIZE),
    startIndex: String(startIndex),
    ...(since && {
      lastModStartDate: spelt(addDays(since, -OVERLAP_DAYS)),
      lastModEndDate: spelt(until),
    }),
  });
  return `/cves/2.0?${query.toString()}`;
}

/** Loads one page, and says where the next one is. */
async function turnPage(pull: Pull, at: Place, until: string): Promise<Place> {
  const headers = pull.key ? { apiKey: pull.key } : undefined;
  const download = await pull.fetch(pathOf(at, until), { headers, throttled: [403] });
  const { records = 0 } = download ? await pull.load(download, nvd) : {};
  const total = Number(/"totalResults"\s*:\s*(\d+)/.exec(download?.file.head ?? '')?.[1] ?? 0);
  if (records === 0 && (at.startIndex < total || (total === 0 && !at.since)))
    throw new OutboundFailure('unavailable', 'NVD sent an empty page before the end of its list.');
  // A CVE that changes again leaves the span, and those after it move up to pages already read.
  if (total < at.total)
    return { ...at, until, total, startIndex: Math.max(0, at.startIndex - (at.total - total)) };
  const startIndex = at.startIndex + records;
  return startIndex < total ? { ...at, until, total, startIndex } : place.parse({ since: until });
}

export const nvdAdapter: FeedAdapter = {
  name: 'NVD',
  purpose: 'Describes and scores every CVE, and says which versions of a product it affects.',
  sends: 'Nothing about any company. Your key, if one is set.',
  terms: 'In the public domain. A key, which costs nothing, allows ten times as many requests.',
  is_free: true,
  attribution: {
    text: 'This product uses the NVD API but is not endorsed or certified by the NVD.',
    url: 'https://nvd.nist.gov',
  },
  everyMinutes: 2 * 60,
  perSecond: (hasKey) => (hasKey ? 50 : 5) / 30,
  async pull(pull) {
    const startedAt = now();
    let at = place.safeParse(pull.bookmark).data ?? place.parse({ since: null });
    do {
      const limit = at.since ? addDays(at.since, SPAN_DAYS) : startedAt;
      at = await turnPage(pull, at, at.until ?? (limit < startedAt ? limit : startedAt));
      await pull.remember(at);
    } while (at.since !== startedAt);
  },
};
