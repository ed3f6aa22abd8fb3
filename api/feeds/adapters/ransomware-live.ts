import { z } from 'zod';
import type { FeedFormat } from '../feed-format';
import { leakGroups, leakPosts } from '../leak-sites';
import { SENDS_NOTHING, type FeedAdapter, type Pull } from './adapter';

const MONTHS_OF_HISTORY = 12;

const bookmark = z.object({ monthsRead: z.number() });

async function load(pull: Pull, path: string, format: FeedFormat): ReturnType<Pull['load']> {
  const download = await pull.fetch(path, { nothing: path.startsWith('/victims/') ? [404] : [] });
  return download ? pull.load(download, format) : { records: 0, created: 0 };
}

function monthPath(monthsAgo: number): string {
  const today = new Date();
  const month = new Date(Date.UTC(today.getUTCFullYear(), today.getUTCMonth() - monthsAgo));
  return `/victims/${month.toISOString().slice(0, 7).replace('-', '/')}`;
}

export const ransomwareLiveAdapter: FeedAdapter = {
  name: 'Ransomware.live',
  purpose: 'Lists the victims that ransomware groups claim on their leak sites.',
  sends: SENDS_NOTHING,
  terms:
    "For personal use. Commercial use, and passing its data on to customers, need the owner's written approval.",
  is_free: false,
  attribution: {
    text: 'Leak-site posts from Ransomware.live.',
    url: 'https://www.ransomware.live',
  },
  everyMinutes: 60,
  restMinutes: 30,
  perSecond: () => 2,
  async pull(pull) {
    const { records, created } = await load(pull, '/recentvictims', leakPosts);
    // When none of the latest posts was known, others before them may have been missed.
    const hasGap = records > 0 && created === records;
    const monthsRead = hasGap ? 0 : (bookmark.safeParse(pull.bookmark).data?.monthsRead ?? 0);
    await pull.remember({ monthsRead });
    // Each address may be asked once a minute, so history comes a month a refresh.
    if (monthsRead < MONTHS_OF_HISTORY) {
      await load(pull, monthPath(monthsRead), leakPosts);
      await pull.remember({ monthsRead: monthsRead + 1 });
    }
    await load(pull, '/groups', leakGroups);
  },
};
