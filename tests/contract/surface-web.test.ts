import { once } from 'node:events';
import { createServer } from 'node:http';
import iconv from 'iconv-lite';
import { afterAll, beforeAll, expect, it } from 'vitest';
import { newsScheduleJob } from '../../api/features/surface-web/jobs';
import { ENGINES } from '../harness/databases';
import { describeDemo } from '../harness/demo';
import { addCompany, rowsOf } from './support/accounts';
import { watchedCompany } from './support/leaks';
import { runJob } from './support/jobs';
import { dataOf, graphOf, outcomeOf } from './support/replies';
import { daysAgo } from './support/scan-files';
import { scansEnded } from './support/scans';

type Reply = { status?: number; headers?: object; body?: string | Buffer };

const replies = new Map<string, Reply[]>();
const publisher = createServer((request, response) => {
  const queued = replies.get(request.url) ?? [{ status: 404 }];
  const { status = 200, headers, body } = queued.length > 1 ? queued.shift() : queued[0];
  response.writeHead(status, { ...headers }).end(body);
});
beforeAll(() => once(publisher.listen(0, '127.0.0.1'), 'listening'));
afterAll(() => void publisher.close());

const rss = (...items: [title: string, body: string, link?: string][]) =>
  `<?xml version="1.0"?><rss version="2.0"><channel><title>News</title>${items
    .map(
      ([title, body, link = `https://news.example/${encodeURI(title)}`]) =>
        `<item><title>${title}</title><link>${link}</link><description><![CDATA[${body}]]></description></item>`,
    )
    .join('')}</channel></rss>`;

describeDemo(
  'surface-web intelligence',
  (demo) => {
    async function addFeed(...queued: Reply[]) {
      const path = `/${crypto.randomUUID()}`;
      replies.set(path, queued);
      const url = `http://127.0.0.1:${publisher.address().port}${path}`;
      const { uuid } = await dataOf(demo.staff.post('/v1/news-feeds', { name: 'Daily', url }));
      await scansEnded(demo);
      const state = async () => (await demo.staff.read(`/v1/news-feeds?uuids=${uuid}`))[0];
      const refresh = async (...next: Reply[]) => {
        replies.set(path, next);
        await dataOf(demo.staff.post(`/v1/news-feeds/${uuid}/refresh`));
        await scansEnded(demo);
        return state();
      };
      return { state, refresh };
    }

    it("raises a risk for each article that has the company's name or a term, once", async () => {
      const { admin } = await addCompany(demo, { name: 'Zorblat Ltd', license: 'pro' });
      const free = await addCompany(demo, { name: 'Zorblat', license: 'free' });
      const body = rss(
        ['Breach at a maker', '<p>Data of <b>Zorblat</b> was stolen.</p><script>alert(1)</script>'],
        ['A new kettle', 'It is called the Quibbler.'],
        ['Zorblat, with no page', '', 'javascript:alert(1)'],
      );
      const feed = await addFeed({ body });
      const { viewer } = await graphOf(
        admin,
        '{ viewer { company { mentions { nodes { title excerpt matched risk { kind severity } } } } } }',
      );
      expect(viewer.company.mentions.nodes).toEqual([
        {
          title: 'Breach at a maker',
          excerpt: 'Data of Zorblat was stolen.',
          matched: 'Zorblat',
          risk: { kind: 'NEWS_ARTICLE', severity: 'LOW' },
        },
      ]);
      expect(await free.admin.read('/v1/risks')).toEqual([]);

      await dataOf(admin.post('/v1/risks/all/resolve'));
      await dataOf(admin.post('/v1/external-search-terms', { label: 'Quibbler' }));
      await feed.refresh({ body });
      expect(await admin.read('/v1/risks')).toMatchObject([
        { name: 'Named in a security story', status: 'resolved' },
        { name: 'Named in the news', status: 'open' },
      ]);
    });

    it('searches the older news for a new name, however often articles arrive', async () => {
      const { admin, uuid } = await addCompany(demo, { name: 'Plimsor', license: 'pro' });
      const feed = await addFeed({
        body: rss(['Results', '<h2>Winners</h2>Wexlow<table><td>hackathon</td></table>']),
      });
      await rowsOf(demo, `update companies set name = 'Wexlow' where uuid = $1`, [uuid]);
      await rowsOf(
        demo,
        `update company_checks set checked_at = now() - interval '25 hours' where company_uuid = $1`,
        [uuid],
      );
      await feed.refresh({ body: rss(['Weather', 'Rain']) });
      await runJob(demo, newsScheduleJob);
      await scansEnded(demo);
      expect(await admin.read('/v1/mentions')).toMatchObject([
        { excerpt: 'Winners Wexlow hackathon' },
      ]);
      expect(await admin.read('/v1/risks')).toMatchObject([{ name: 'Named in the news' }]);
    });

    it('reads Atom in any encoding, and keeps its articles through every failure', async () => {
      const { admin } = await addCompany(demo, { name: 'Café Öde', license: 'pro' });
      const atom = `<?xml version="1.0" encoding="ISO-8859-1"?><feed xmlns="http://www.w3.org/2005/Atom"><title>A</title><entry><id>1</id><title>Café Öde opens</title><link rel="self" href="/self"/><link href="https://news.example/cafe"/><updated>${daysAgo(1)}</updated></entry></feed>`;
      const feed = await addFeed(
        { status: 429, headers: { 'retry-after': '1' } },
        { body: iconv.encode(atom, 'latin1') },
      );
      expect(await admin.read('/v1/mentions')).toMatchObject([
        { title: 'Café Öde opens', url: 'https://news.example/cafe' },
      ]);
      for (const [reply, error] of [
        [{ status: 401 }, 'status 401'],
        [{ body: '<!doctype html><title>Sorry</title>' }, 'not a whole RSS or Atom feed'],
        [{ body: rss(['Cut', 'off']).slice(0, -40) }, 'not a whole RSS or Atom feed'],
        [{ body: '' }, 'not a whole RSS or Atom feed'],
      ] as const) {
        expect(await feed.refresh(reply)).toMatchObject({
          status: 'WARNING',
          article_count: 1,
          last_error: expect.stringContaining(error),
        });
      }
      expect(await feed.refresh({ body: rss() })).toMatchObject({ status: 'OK', article_count: 1 });
    });

    it("publishes a leak-site post that gives the company's domain, and has staff review a name", async () => {
      const { admin, uuid } = await addCompany(demo, { name: 'Vexmor', license: 'pro' });
      await dataOf(admin.post('/v1/profiles/domains', { value: 'vx.example' }));
      const post = (post_title: string, website: string) => ({
        post_title,
        website,
        group_name: 'lockers',
        discovered: daysAgo(1),
      });
      await demo.staff.importFile(
        JSON.stringify([
          post('A maker of tools', 'www.vx.example'),
          post('Vexmor Dental', 'dental.example'),
          post('Other', 'not-vx.example'),
        ]),
      );
      await scansEnded(demo);
      expect(await admin.read('/v1/risks?riskable_type=Intelligence')).toMatchObject([
        { affectable_name: 'A maker of tools', severity: { name: 'critical' } },
      ]);
      expect(await admin.read('/v1/mentions')).toHaveLength(1);
      expect(await outcomeOf(admin.get('/v1/mentions?review_status=pending'))).toBe(
        '403 FORBIDDEN',
      );

      const pending = () =>
        demo.staff.read(`/v1/mentions?review_status=pending&company_uuid=${uuid}`);
      const [doubtful] = await pending();
      expect(doubtful).toMatchObject({
        title: 'Vexmor Dental',
        excerpt: 'Website: dental.example.',
      });
      await dataOf(demo.staff.post(`/v1/risks/${doubtful.risk_uuid}/reject`));
      await dataOf(admin.post('/v1/external-search-terms', { label: 'Vexmor Dental' }));
      await scansEnded(demo);
      expect(await pending()).toEqual([]);
    });

    it("keeps what a VIP's term finds to that VIP", async () => {
      expect(await demo.acmeVip.read('/v1/mentions')).toMatchObject([
        { title: 'Open gardens this weekend' },
      ]);
      for (const client of [demo.acmeAdmin, demo.staff]) {
        expect(await client.read('/v1/mentions?search=Cottage')).toEqual([]);
        expect(await client.read('/v1/risks?search=evening-post')).toEqual([]);
      }
    });

    it("does not let a VIP's namesake on a leak site, which nobody reviews, be critical", async () => {
      const { vip, profileUuid } = await watchedCompany(demo);
      const term = { type: 'surface_web_terms', value: 'Ondrick' };
      await dataOf(vip.post(`/v1/vip-profiles/${profileUuid}/settings`, term));
      await demo.staff.importFile(
        JSON.stringify([
          { post_title: 'Ondrick Tyres', group_name: 'lockers', discovered: daysAgo(1) },
        ]),
      );
      await scansEnded(demo);
      expect(await vip.read('/v1/risks')).toMatchObject([
        { is_guarded: true, severity: { name: 'low' } },
      ]);
    });

    it('refuses terms that are too short, repeated or past the licence, and feeds from customers', async () => {
      const { admin } = await addCompany(demo, { license: 'trial' });
      const add = async (label: string) =>
        (await admin.post('/v1/external-search-terms', { label })).body;
      for (const label of ['ab', 'A&B', '---'])
        expect((await add(label)).fields.label[0]).toContain('at least 3 letters or digits');
      for (const label of ['one', 'two', 'three', 'four', 'five']) await add(label);
      expect((await add('ONE')).message).toBe('This value already exists');
      expect((await add('six')).message).toBe('Search Terms license block limit reached.');
      expect(
        await outcomeOf(admin.post('/v1/news-feeds', { name: 'x', url: 'https://a.example' })),
      ).toBe('403 FORBIDDEN');
    });
  },
  ENGINES,
  () => ({ ALLOW_CIDRS: '127.0.0.0/8' }),
);
