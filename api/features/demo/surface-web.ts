import type { Scope } from '../../platform/access/scope';
import { addDays, now } from '../../platform/time';
import { storeDemoEntries } from '../feeds/storing/store';
import { addTerm } from '../search-terms/service';
import { storeArticles } from '../surface-web/articles';
import { searchSurfaceWeb } from '../surface-web/search';
import type { Cast } from './cast';

type Story = [daysAgo: number, title: string, body: string];

const NEWS: Record<string, Story[]> = {
  'Example Security Daily': [
    [
      2,
      'Phishing kit copies three checkout pages',
      'Researchers have found a phishing kit that imitates the checkout of Acme Pay and two other payment services. It is sold with a panel that shows stolen cards as they arrive.',
    ],
    [
      16,
      'Delivery firm tells customers of a breach',
      'The firm says that order details were taken. Its business customers include Acme and Globex, neither of which has commented.',
    ],
    [
      30,
      'Patch day brings forty fixes',
      'Administrators are urged to update their servers this week.',
    ],
  ],
  'Example Trade Journal': [
    [
      5,
      'Acme opens a second factory',
      'The maker of anvils and tools will hire two hundred people, and has moved its shop to acme.example.',
    ],
    [
      23,
      'Suppliers hint at a new product line',
      'Several suppliers mention an order under the name Project Anvil, which has not been announced.',
    ],
  ],
  'Example Evening Post': [
    [
      9,
      'Open gardens this weekend',
      'Among them is Rose Cottage, Exampleton, whose owner is away until the end of the month.',
    ],
  ],
};

export async function seedSurfaceWeb(scope: Scope, { companies }: Cast): Promise<void> {
  const terms = [
    [companies.acme, 'acme.example'],
    [companies.acme, 'Project Anvil'],
    [companies.acme, 'Acme Pay'],
    [companies.globex, 'globex.example'],
  ] as const;
  for (const [company_uuid, label] of terms) {
    await addTerm(scope, { company_uuid, vip_profile_uuid: null, label, channel: 'both' });
  }
  for (const [name, stories] of Object.entries(NEWS)) {
    const site = `https://${name.toLowerCase().split(' ').slice(1).join('-')}.example`;
    const feed = await scope.db
      .insertInto('news_feeds')
      .values({ name, url: `${site}/feed.xml`, is_demo: true })
      .returning('uuid')
      .executeTakeFirstOrThrow();
    const articles = stories.map(([daysAgo, title, body], index) => ({
      url: `${site}/stories/${index + 1}`,
      title,
      body,
      publishedAt: addDays(now(), -daysAgo),
    }));
    await storeArticles(scope, feed.uuid, articles, now());
  }
  // Only the name is alike, so it waits for staff.
  await storeDemoEntries(
    scope,
    [
      {
        type: 'leak_post',
        victim: 'Acme Plumbing Supplies',
        group: 'Example Locker',
        domain: 'plumbing.example',
        description: 'Invoices and staff records, to be published in ten days.',
        discoveredAt: addDays(now(), -3),
      },
    ],
    'ransomware_live',
  );
  for (const companyUuid of Object.values(companies)) await searchSurfaceWeb(scope, companyUuid);
}
