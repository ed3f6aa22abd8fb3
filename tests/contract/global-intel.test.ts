import { gzipSync } from 'node:zlib';
import { beforeAll, describe, expect, it } from 'vitest';
import * as files from '../fixtures/feed-files';
import { describeDemo } from '../harness/demo';
import { addCompany, addUser, rowsOf } from './support/accounts';
import { dataOf, graphOf, namesIn, outcomeOf, totalOf } from './support/replies';

const { FEED_FILES, cveId } = files;
const LISTS = [
  'vulnerabilities',
  'breaches',
  'leak-posts',
  'malware',
  'indicators',
  'threat-actors',
  'techniques',
];
const TOPICS = ['vulnerabilities', 'breaches', 'leak-posts', 'indicators', 'threat-actors'];

describeDemo('global intelligence', (demo) => {
  let customer;
  const read = (path: string) => customer.admin.read(`/v1/global-intel/${path}`);
  const load = (content, fields = {}) => demo.staff.importFile(content, fields);
  const cvesOf = async (query: string) =>
    (await read(`vulnerabilities?${query}`)).map(({ cve }) => Number(cve.slice(-4)));
  const queued = async (name: string) =>
    (await rowsOf(demo, 'select from pgboss.job where name = $1', [name])).length;

  beforeAll(async () => {
    customer = await addCompany(demo, { license: 'pro' });
  });

  describe('before any feed has loaded', () => {
    it("shows the demo's entries, marked, to the demo's users and never to a real customer", async () => {
      for (const list of LISTS) {
        const rows = await demo.acmeUser.read(`/v1/global-intel/${list}`);
        expect([rows.length > 2, rows.every((row) => row.is_demo)], list).toEqual([true, true]);
        expect([await read(list), await read(`${list}?uuids=${rows[0].uuid}`)], list).toEqual([
          [],
          [],
        ]);
      }
      for (const topic of TOPICS)
        expect(await read(`summaries/${topic}`)).toMatchObject({ total: 0, is_demo: false });
      expect((await demo.acmeUser.read('/v1/feeds')).map((feed) => feed.entry_count)).toEqual(
        Array(10).fill(0),
      );
    });

    it('refuses the free licence everywhere but in its security feed', async () => {
      const [{ cve, uuid }] = await demo.staff.read('/v1/global-intel/vulnerabilities');
      const paths = [
        ...LISTS,
        ...TOPICS.map((topic) => `summaries/${topic}`),
        `vulnerabilities/${cve}`,
      ].map((path) => `global-intel/${path}`);
      for (const path of [...paths, `batches/cve-products?parents=${uuid}`])
        expect(await outcomeOf(demo.freeAdmin.get(`/v1/${path}`)), path).toBe(
          '403 UPGRADE_REQUIRED',
        );
      expect(await outcomeOf(demo.freeAdmin.get('/v1/threat-feeds/breaches'))).toBe('200');
    });

    it('refuses a file from the wrong sender or with damage, and changes nothing in a dry run', async () => {
      const send = (client, content, fields = {}) => client.upload('/v1/imports', content, fields);
      const { client: consultant } = await addUser(demo, null, 'consultant');
      for (const client of [demo.acmeAdmin, consultant])
        expect(await outcomeOf(send(client, FEED_FILES.kev))).toBe('403 FORBIDDEN');
      const long = files.kevFile(Array.from({ length: 700 }, (_, index) => index));
      for (const [content, fields, cause] of [
        [FEED_FILES.kev, { company_uuid: demo.companies.Acme }, /no company/],
        ['cve,epss\nCVE-2098-0001,0.5\n', {}, /no threat feed/],
        [long.slice(0, -20), {}, /truncated/],
        [gzipSync(long).subarray(0, -9), {}, /cut short/],
        [files.kevFile([1], { dateAdded: 'soon' }), {}, /Row 1: dateAdded is not a date/],
      ]) {
        const { status, body } = await send(demo.staff, content, fields);
        expect([status, body.message]).toEqual([422, expect.stringMatching(cause)]);
      }
      const preview = await load(FEED_FILES.kev, { dry_run: 'true' });
      expect(preview).toMatchObject({
        status: 'complete',
        company_uuid: null,
        format: 'kev',
        records: 2,
        created: 2,
      });
      expect(await outcomeOf(demo.acmeAdmin.get(`/v1/imports/${preview.uuid}`))).toBe(
        '404 NOT_FOUND',
      );
      expect([
        await read('vulnerabilities'),
        await rowsOf(demo, 'select from feed_import_steps'),
      ]).toEqual([[], []]);
    });
  });

  describe('with a file of each feed', () => {
    it('loads each, gzipped too, tells of what changed, and changes nothing the second time', async () => {
      const news = async () => [await queued('cves-changed'), await queued('leak-posts-changed')];
      const before = await news();
      for (const [format, content] of Object.entries(FEED_FILES)) {
        const first = await load(gzipSync(content));
        expect(first).toMatchObject({
          status: 'complete',
          format,
          updated: 0,
          unchanged: 0,
          rejected: 0,
        });
        expect(await load(content), format).toMatchObject({
          created: 0,
          updated: 0,
          unchanged: first.created,
        });
      }
      expect(await news()).toEqual([before[0] + 4, before[1] + 2]);
      for (const list of LISTS) {
        const rows = await demo.acmeUser.read(`/v1/global-intel/${list}`);
        expect([rows.length > 0, rows.some((row) => row.is_demo)], list).toEqual([true, false]);
      }
    }, 60_000);

    it('knows a CVE from KEV alone, from EPSS alone, and from all, with NVD first', async () => {
      expect(await read(`vulnerabilities/${cveId(2).toLowerCase()}`)).toMatchObject({
        title: 'Lamp Wick flaw 2',
        cvss: null,
        feeds: ['kev'],
      });
      expect(await read(`vulnerabilities/${cveId(3)}`)).toMatchObject({
        description: '',
        epss: { probability: 0.01 },
        feeds: ['epss'],
      });
      const query =
        'query ($cve: String!) { cve(cve: $cve) { title description severity affectedProducts { product versions } } }';
      expect((await graphOf(customer.admin, query, { cve: cveId(4) })).cve).toEqual({
        title: 'Overflow in Wick',
        description: 'An overflow in Wick, number 4.',
        severity: 'CRITICAL',
        affectedProducts: [{ product: 'wick', versions: ['before 1.4'] }],
      });
      await load(files.cveRecordFile(5));
      await load(files.nvdFile([files.nvdCve(5, { metrics: {}, configurations: [] })]));
      expect((await graphOf(customer.admin, query, { cve: cveId(5) })).cve).toMatchObject({
        severity: 'MEDIUM',
        affectedProducts: [{ versions: ['from 1.0, before 9.9'] }],
      });
      expect(
        await outcomeOf(customer.admin.get(`/v1/global-intel/vulnerabilities/${cveId(99)}`)),
      ).toBe('404 NOT_FOUND');
    });

    it('lets no older file undo a newer one, and takes the first of a repeated entry', async () => {
      const older = files.nvdCve(1, { lastModified: '2023-01-01T00:00:00', metrics: {} });
      expect(await load(files.nvdFile([older]))).toMatchObject({ updated: 0, unchanged: 1 });
      expect(await load(files.epssFile({ 1: 0.2 }, '2023-01-01'))).toMatchObject({
        updated: 0,
        unchanged: 1,
      });
      const repeating = `${files.epssFile({ 1: 0.95 }, '2025-01-01')}${cveId(1)},0.3,0.5\nnone,0,0\n`;
      expect(await load(repeating)).toMatchObject({
        records: 3,
        updated: 1,
        unchanged: 1,
        rejected: 1,
      });
      expect(await read(`vulnerabilities/${cveId(1)}`)).toMatchObject({
        cvss: { score: 9.8 },
        epss: { probability: 0.95 },
      });
    });

    it('finds CVEs by id, words and filters, and a rejected one only by its id', async () => {
      await load(files.nvdFile([files.nvdCve(6, { vulnStatus: 'Rejected' })]));
      for (const [query, numbers] of Object.entries({
        'search=OVERFLOW wick': [5, 4, 1],
        'search=lamp overfl': [5, 4, 1],
        'search=anyone': [2],
        'search=cve–2098–0006': [6],
        "search=' %26 !(:* \\ %25": [],
        'search=overflow&severity=medium,low': [5],
        'exploited=true&sort_by=epss_score': [1, 2],
        'ransomware=true': [1],
        'min_epss=0.01&sort_by=epss_score&order_by=asc': [3, 1],
      }))
        expect(await cvesOf(query), query).toEqual(numbers);
    });

    it('joins groups, malware, techniques, claims and indicators, past revoked and deprecated objects', async () => {
      expect(namesIn(await read('threat-actors?sort_by=name'))).toEqual([
        'Lone Hare',
        'Paper Moth',
        'Tin Owl',
      ]);
      const [moth] = await read('threat-actors?search=old moth');
      expect(moth).toMatchObject({
        aliases: ['MOTH-7', 'Old Moth', 'Night Flyer'],
        country: 'AQ',
        feeds: ['attack', 'misp', 'ransomware_live'],
        leak_sites: ['leaks.moth.example'],
        leak_post_count: 2,
      });
      const its = `threat_actor_uuid=${moth.uuid}`;
      const used = await read(`malware?${its}`);
      expect(used).toMatchObject([
        { name: 'Candle Loader', indicator_count: 2 },
        { name: 'ftp', indicator_count: 0 },
      ]);
      const techniques = await read(`techniques?${its}`);
      expect(namesIn(techniques)).toEqual(['Luring']);
      expect(namesIn(await read(`malware?technique_uuid=${techniques[0].uuid}`))).toEqual([
        'Candle Loader',
      ]);
      expect(namesIn(await read(`threat-actors?malware_uuid=${used[0].uuid}`))).toEqual([
        'Paper Moth',
      ]);
      expect(await read(`leak-posts?${its}&search=mill`)).toMatchObject([
        { domain: 'mill.example', sector: null, threat_actor_uuid: moth.uuid },
      ]);
      expect(await read(`indicators?${its}&search=hxxp://drop0[.]example`)).toMatchObject([
        { malware_uuid: used[0].uuid },
      ]);
      expect(namesIn(await read('malware?sort_by=name'))).toEqual([
        'Candle Loader',
        'Ember Bot',
        'ftp',
      ]);
    });

    it('counts for the charts, in a few calls however many rows there are', async () => {
      const { data, extensions } = await customer.admin.graphql(`{
        cveSummary { totalCount exploitedCount exploitedByMonth { label count } }
        leakPostSummary { groups { label count } }
        leakPosts { nodes { group { name } } }
        breaches { nodes { accountCount } }
      }`);
      expect(extensions.upstreamCalls).toBe(5);
      expect(data.cveSummary).toMatchObject({ totalCount: 5, exploitedCount: 2 });
      expect(data.cveSummary.exploitedByMonth.slice(10)).toEqual([
        { label: '2024-02-01', count: 0 },
        { label: '2024-03-01', count: 2 },
      ]);
      expect(data.leakPostSummary.groups).toEqual([{ label: 'Paper Moth', count: 2 }]);
      expect(data.breaches.nodes[0].accountCount).toBe(5_000_000_000);
    });

    it('gives a company the breaches of its own industries and technologies, as plain text', async () => {
      const { admin, uuid } = customer;
      expect(await totalOf(admin, '/v1/threat-feeds/breaches')).toBe(0);
      const industries = await admin.read('/v1/industries?limit=100');
      const retail = industries.find(({ name }) => name.startsWith('Retail'));
      await dataOf(
        admin.put(`/v1/companies/${uuid}/industries`, { industry_uuids: [retail.uuid] }),
      );
      await dataOf(
        admin.put(`/v1/companies/${uuid}/technologies`, {
          technology_uuids: [],
          names: ['Drupal', 'C++ (old)', 'Forum 2'],
        }),
      );
      expect(await admin.read('/v1/threat-feeds/breaches?sort_by=title')).toMatchObject([
        { title: 'Forum', industries: [], reasons: [{ kind: 'technology', name: 'Drupal' }] },
        {
          title: 'Shop',
          description: 'The online store was breached.',
          reasons: [{ kind: 'industry', name: retail.name }],
        },
      ]);
      expect(await totalOf(admin, '/v1/threat-feeds/breaches?reasons=domain')).toBe(0);
      await dataOf(admin.post('/v1/profiles/domains', { value: 'clinic.example' }));
      expect(await admin.read('/v1/threat-feeds/breaches?reasons=domain')).toMatchObject([
        { title: 'Clinic' },
      ]);
    });

    it('counts a search for a common word up to a thousand, and pages past that by cursor', async () => {
      await load(
        files.nvdFile(Array.from({ length: 1100 }, (_, index) => files.nvdCve(2000 + index))),
      );
      const address = '/v1/global-intel/vulnerabilities?search=overflow&limit=1000';
      const { meta } = (await customer.admin.get(address)).body;
      expect(meta.total).toBe(1000);
      expect(await customer.admin.read(`${address}&cursor=${meta.next_cursor}`)).toHaveLength(103);
    });
  });
});
