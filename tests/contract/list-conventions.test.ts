import { randomUUID } from 'node:crypto';
import { beforeAll, expect, it } from 'vitest';
import { Client } from '../harness/client';
import { ENGINES } from '../harness/databases';
import { describeDemo } from '../harness/demo';
import { addCompany, rowsOf } from './support/accounts';
import { FURNISHING_VARIABLES, furnishScope } from './support/furnished-scope';
import { addFailedJob } from './support/furnishings/operations';
import { operationsOf } from './support/operations';
import { dataOf, outcomeOf, uuidsIn } from './support/replies';
import { daysAgo, nucleiFile } from './support/scan-files';
import { ASSET_LISTS } from './support/sweep-terms';

interface List {
  path: string;
  sortKeys: string[];
}

const isOneType = (path: string) =>
  path !== '/v1/assets' && ASSET_LISTS.some((list) => path.endsWith(`/${list}`));

const encode = (value: unknown) => Buffer.from(JSON.stringify(value)).toString('base64url');

/** A group has no uuid of its own. */
const identify = (row) => ('grouped_unread_count' in row ? `${row.name} ${row.status}` : row.uuid);

describeDemo(
  'every list',
  (demo) => {
    let lists: List[];

    /** Rows of every kind that tie on names, times and counts. */
    async function addTies() {
      const companies = [];
      for (const index of [0, 1, 2]) {
        companies.push(await addCompany(demo, { name: 'Twin', license: 'enterprise' }));
        const { admin } = companies[index];
        const at = daysAgo(3);
        const findings = ['Twin', 'twin', 'Überall'].map((name, i) => ({
          name,
          template: `t${i}`,
          at,
        }));
        await admin.importFile(nucleiFile(findings.map((f) => ({ ...f, host: 'twin.example' }))));
        const [risk] = await admin.read('/v1/risks');
        const tag = await dataOf(admin.post('/v1/tags', { name: 'Twin' }));
        await furnishScope(demo, admin, companies[index].uuid, `twin-${index}`, tag.uuid);
        const entry = { primary_tag_uuid: risk.risk_type_uuid, status: 'open', severity_uuid: 5 };
        await dataOf(admin.post('/v1/intelligence', entry));
        await rowsOf(
          demo,
          `insert into users (email, first_name, last_name, is_customer, roles)
        values ($1, 'Twin', 'Twin', false, '{consultant}')`,
          [`twin${index}@test.example`],
        );
        await addFailedJob(demo);
        await Client.signedIn(demo.url, 'admin@provider.example');
        await dataOf(demo.staff.post('/v1/companies', { name: 'Twin', license: 'partner' }));
        await dataOf(demo.partnerAdmin.post('/v1/companies', { name: 'Twin' }));
        await dataOf(
          demo.staff.post('/v1/terms', { name: 'Twin', content: 'Twin', is_default: false }),
        );
      }
      // The comparisons below read a list as one page.
      await rowsOf(
        demo,
        'delete from plugin_logs where uuid in (select uuid from plugin_logs offset 200)',
      );
      for (const table of ['comments', 'imports']) {
        await rowsOf(demo, `update ${table} set created_at = '2026-01-01T00:00:00.123456Z'`);
      }
    }

    beforeAll(async () => {
      await addTies();
      const [{ risk_uuid: discussed }] = await rowsOf(
        demo,
        'select risk_uuid from comments where risk_uuid is not null group by 1 order by count(*) desc limit 1',
      );
      const parents = { companies: demo.companies.Acme, risks: discussed };
      for (const kind of [
        'scanner-runs',
        'discovery-scans',
        'vulnerability-scans',
        'tsunami-scans',
      ])
        parents[kind] = (await demo.staff.read(`/v1/${kind}`))[0].uuid;
      parents.organisations = (await demo.partnerAdmin.read('/v1/organisations'))[0].uuid;
      parents['vip-profiles'] = (await demo.acmeVip.read('/v1/vip-profiles'))[0].uuid;
      // A batch answers with one of these lists for each parent, and an export with every page.
      lists = (await operationsOf(demo.staff))
        .filter(({ path, inputs }) => inputs.query.properties.cursor && !/batches|csv$/.test(path))
        .map(({ path, inputs }) => ({
          path: path.replace('{uuid}', parents[path.split('/')[2]]),
          // The lists of one type of asset are /v1/assets with a filter, so one order of each is enough.
          sortKeys: inputs.query.properties.sort_by.enum.slice(0, isOneType(path) ? 1 : undefined),
        }));
      expect(lists.length).toBeGreaterThan(15);
    });

    async function pageOf(address: string) {
      const reply = await demo.staff.get(address);
      expect(reply.status, `${address}: ${reply.text}`).toBe(200);
      return reply.body;
    }

    async function expectCursorsToCover(address: string) {
      const whole = await pageOf(`${address}&limit=1000`);
      const expected = whole.data.map(identify);
      expect(expected.length, address).toBeGreaterThan(2);
      expect(new Set(expected).size, address).toBe(whole.meta.total);
      // Small pages make their boundaries fall within ties.
      const limit = Math.ceil(expected.length / 4);
      const walked = [];
      for (let cursor = ''; cursor !== null && walked.length <= expected.length;) {
        const { data, meta } = await pageOf(`${address}&limit=${limit}&cursor=${cursor}`);
        expect(meta.total, address).toBe(expected.length);
        walked.push(...data.map(identify));
        cursor = meta.next_cursor;
      }
      expect(walked, address).toEqual(expected);
    }

    it.each(['asc', 'desc'])('has cursors that neither skip nor repeat, %s', async (direction) => {
      const kanban = lists.find(({ path }) => path === '/v1/risks-grouped');
      const addresses = [
        ...lists.flatMap(({ path, sortKeys }) => sortKeys.map((key) => `${path}?sort_by=${key}`)),
        ...kanban.sortKeys.map((key) => `${kanban.path}?group_by=name,status&sort_by=${key}`),
      ];
      for (const address of addresses)
        await expectCursorsToCover(`${address}&order_by=${direction}`);
    });

    it('refuses an unknown filter, sort key or direction, and names it', async () => {
      for (const { path } of lists) {
        for (const query of [
          'colour=red',
          'sort_by=colour',
          'order_by=up',
          'limit=1001',
          'page=0',
        ]) {
          const { status, body } = await demo.staff.get(`${path}?${query}`);
          expect([status, Object.keys(body.fields)], path).toEqual([422, [query.split('=')[0]]]);
        }
      }
    });

    it('numbers its pages, and answers a page past the end with the last', async () => {
      for (const { path } of lists) {
        const all = (await pageOf(`${path}?limit=1000`)).data.map(identify);
        const lastPage = Math.ceil(all.length / 2);
        expect((await pageOf(`${path}?limit=2&page=2`)).data.map(identify), path).toEqual(
          all.slice(2, 4),
        );
        const { data, meta } = await pageOf(`${path}?limit=2&page=9999`);
        expect(data.map(identify), path).toEqual(all.slice((lastPage - 1) * 2));
        expect(meta, path).toEqual({
          total: all.length,
          current_page: lastPage,
          last_page: lastPage,
          per_page: 2,
          next_cursor: null,
          ...(path === '/v1/notifications' && { unread_count: expect.any(Number) }),
        });
      }
    });

    it('loads exactly the rows named in uuids', async () => {
      for (const { path } of lists) {
        const wanted = uuidsIn((await pageOf(`${path}?limit=30`)).data.slice(1)).sort();
        expect(uuidsIn((await pageOf(`${path}?uuids=${wanted}`)).data).sort(), path).toEqual(
          wanted,
        );
        expect(await outcomeOf(demo.staff.get(`${path}?uuids=1`)), path).toBe('422 INVALID');
      }
    });

    it('reads by its uuid the same row that it lists', async () => {
      for (const list of [
        'acl-roles',
        'app-document-categories',
        'profiles/brands',
        'profiles/imageries',
        'quotes/line-items',
        'release-notes',
        'report/schedule',
        'supplier-products',
        'support-requests',
        'terms',
        'users',
      ]) {
        const [row] = await demo.staff.read(`/v1/${list}`);
        expect(await demo.staff.read(`/v1/${list}/${row.uuid}`), list).toEqual(row);
        const absent = demo.staff.get(`/v1/${list}/${randomUUID()}`);
        expect(await outcomeOf(absent), list).toBe('404 NOT_FOUND');
      }
    });

    it('refuses a garbled cursor, one from another order, and one beside a page', async () => {
      for (const { path } of lists) {
        const cursor = (await pageOf(`${path}?limit=1&order_by=asc`)).meta.next_cursor;
        const [order, ...position] = JSON.parse(Buffer.from(cursor, 'base64url').toString());
        const queries = [
          `order_by=asc&cursor=${cursor.slice(0, -5)}`,
          `order_by=asc&cursor=${encode({ order })}`,
          `order_by=asc&cursor=${encode([order, ...position.map(() => "'; --")])}`,
          `order_by=desc&cursor=${cursor}`,
          `order_by=asc&cursor=${cursor}&page=2`,
        ];
        for (const query of queries) {
          expect(await outcomeOf(demo.staff.get(`${path}?${query}`)), path).toBe('422 INVALID');
        }
      }
    });
  },
  ENGINES,
  () => FURNISHING_VARIABLES,
);
