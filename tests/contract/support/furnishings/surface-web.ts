import { randomUUID } from 'node:crypto';
import { storeArticles } from '../../../../api/features/surface-web/articles';
import { SYSTEM } from '../../../../api/platform/access/actor';
import { rowsOf } from '../accounts';
import { dataOf } from '../replies';
import { scansEnded } from '../scans';
import type { Furnishing } from './furnishing';

export const surfaceWeb: Furnishing = {
  async furnish(demo, { admin, label }) {
    const url = `https://news.example/${randomUUID()}`;
    const [feed] = await rowsOf(
      demo,
      `insert into news_feeds (name, url) values ('Swept', $1) returning uuid`,
      [url],
    );
    const article = { url, title: `About ${label}`, body: '', publishedAt: null };
    await demo.services.transact(SYSTEM, (scope) =>
      storeArticles(scope, feed.uuid, [article], new Date().toISOString()),
    );
    const term = await dataOf(admin.post('/v1/external-search-terms', { label }));
    await scansEnded(demo);
    const [mention] = await admin.read(`/v1/mentions?search=${label}`);
    return { searchTerm: term.uuid, mention: mention.uuid, newsFeed: feed.uuid };
  },
  collections: {
    'external-search-terms': 'searchTerm',
    mentions: 'mention',
    'news-feeds': 'newsFeed',
  },
  batches: { 'company-search-terms': 'searchTerm', 'company-mentions': 'mention' },
  references: { search_term_uuid: 'searchTerm' },
  plainValues: { label: () => randomUUID(), cves: () => 'CVE-2021-44228' },
  idTypes: { news: 'NewsFeed' },
  sharedTables: ['news_articles', 'news_feeds'],
};
