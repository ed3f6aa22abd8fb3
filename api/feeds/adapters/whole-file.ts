import { z } from 'zod';
import type { FeedFormat } from '../feed-format';
import type { FeedAdapter } from './adapter';

const bookmark = z.object({ etag: z.string() });
const NOT_MODIFIED = 304;

/** For a feed that is one file. It is sent again only once it has changed. */
export function wholeFile(path: string, format: FeedFormat): FeedAdapter['pull'] {
  return async (pull) => {
    const etag = bookmark.safeParse(pull.bookmark).data?.etag;
    const asked = etag ? { headers: { 'if-none-match': etag }, nothing: [NOT_MODIFIED] } : {};
    const download = await pull.fetch(path, asked);
    if (!download) return;
    await pull.load(download, format);
    await pull.remember({ etag: download.etag });
  };
}
