import { OutboundFailure } from '../../platform/outbound/failure';
import type { HttpReply } from '../../platform/outbound/http';
import { requireSuccess, tooLarge, unreadable, type SourceAccess } from '../../sources/asking';
import { noted } from '../../sources/request-notes';
import type { FeedKey } from '../feed-format';
import { MAX_FEED_BYTES, openFeedFile } from '../read-feed';
import type { Download, FetchOptions } from './adapter';
import { FEEDS } from './adapters';

const MAX_DOWNLOAD_BYTES = MAX_FEED_BYTES / 8;
const DOWNLOAD_WITHIN_MS = 10 * 60_000;

/** The log shows the opening of a reply, which for a packed file would be noise. */
function legible(reply: HttpReply): HttpReply {
  const isZipped = reply.body.toString('hex', 0, 2) === '1f8b';
  return isZipped ? { ...reply, body: Buffer.from('A file compressed with gzip.') } : reply;
}

/** Streams one of a feed's replies to the file `saveTo`. */
export async function download(
  { outbound, settings, onRequest }: SourceAccess,
  feed: FeedKey,
  path: string,
  { headers, json, nothing = [], throttled = [], saveTo }: FetchOptions & { saveTo: string },
): Promise<Download | undefined> {
  const { url, key } = settings.sources[feed];
  const request = outbound.request(url + path, {
    chosenBy: 'operator',
    follows: () => true,
    headers,
    json,
    saveTo,
    maxBytes: MAX_DOWNLOAD_BYTES,
    timeoutMs: DOWNLOAD_WITHIN_MS,
    perSecond: FEEDS[feed].perSecond?.(key !== undefined) ?? 1,
  });
  const about = { source: feed, target: new URL(url).host + path, key };
  const reply = await noted(request.then(legible), about, onRequest);
  if (nothing.includes(reply.status)) return undefined;
  requireSuccess(throttled.includes(reply.status) ? { ...reply, status: 429 } : reply);
  if (reply.isCut) throw tooLarge(reply);
  if (reply.body.length === 0)
    throw new OutboundFailure('unavailable', `${reply.url.host} sent an empty reply.`);
  const file = await openFeedFile(saveTo);
  if (file.head.startsWith('<')) throw unreadable({ ...reply, body: Buffer.from('<') });
  return { file, etag: reply.headers.etag?.[0] };
}
