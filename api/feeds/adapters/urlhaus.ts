import { urlhaus } from '../abuse-ch';
import type { FeedAdapter } from './adapter';

export const urlhausAdapter: FeedAdapter = {
  name: 'URLhaus',
  purpose: 'Lists the addresses that have served malware in the last 30 days.',
  sends: 'Nothing about any company. Your key.',
  terms: 'It needs an abuse.ch key. Commercial use may need a paid subscription.',
  is_free: false,
  attribution: { text: 'Malware URLs from URLhaus, by abuse.ch.', url: 'https://urlhaus.abuse.ch' },
  everyMinutes: 60,
  restMinutes: 5,
  needsKey: true,
  async pull(pull) {
    const key = encodeURIComponent(pull.key ?? '');
    const download = await pull.fetch(`/files/exports/recent.csv?auth-key=${key}`);
    if (download) await pull.load(download, urlhaus);
  },
};
