import { parse } from 'csv-parse/sync';
import { beforeAll, expect, it } from 'vitest';
import { hostSeen, scanOf, type Estate } from '../../api/features/demo/estate';
import { plantInventory } from '../../api/features/demo/inventory';
import { globalId } from '../../gateway/ids';
import { SYSTEM } from '../../api/platform/access/actor';
import { describeDemo } from '../harness/demo';
import { addCompany, addUser, rowsOf } from './support/accounts';
import { dataOf, graphOf, namesIn, outcomeOf, totalOf, uuidsIn } from './support/replies';
import { daysAgo, nucleiFile } from './support/scan-files';

const EVERY_STANDING = 'standing=in_scope,dependency,pending,out_of_scope,gone';

const ESTATE: Estate = {
  domain: 'shop.example',
  names: {
    www: '192.0.2.9',
    api: '192.0.2.9',
    old: '192.0.2.100',
    'xn--bcher-kva': '198.51.100.7',
    cdn: 'shop.edge.example',
  },
  outside: { 'shop.edge.example': '203.0.113.5' },
  ports: { '192.0.2.9': ['1000 http', '80 http nginx 1.24.0'], '192.0.2.100': ['22 ssh'] },
  sites: { www: ['=HYPERLINK("https://evil.example")', 'CMS/WordPress/6.7.2'] },
  others: [
    {
      from: 'www.shop.example',
      check: 'tls-names',
      found: [
        hostSeen('sister.example', 'certificate_name', 'uncertain', 'A certificate names it.'),
      ],
    },
    { from: 'shop.example', check: 'certspotter', outcome: 'failed', note: 'It timed out.' },
    { from: 'shop.example', check: 'rdap-domain', outcome: 'skipped', note: 'Its source is off.' },
  ],
};

describeDemo('assets', (demo) => {
  /** A company whose inventory is `ESTATE`. As a demo company, it is never really scanned. */
  async function plantedCompany(fields = {}) {
    const company = await addCompany(demo, { license: 'enterprise', ...fields });
    const { admin } = company;
    await rowsOf(demo, 'update companies set is_demo = true where uuid = $1', [company.uuid]);
    await dataOf(admin.post('/v1/profiles/domains', { value: ESTATE.domain }));
    const plant = (estate: Estate, at?: string) =>
      demo.services.transact(SYSTEM, (scope) =>
        plantInventory(scope, company.uuid, scanOf(estate), at),
      );
    await plant(ESTATE, daysAgo(3));
    const assets = await admin.read(`/v1/assets?${EVERY_STANDING}&limit=100`);
    const uuidOf = (value: string) => assets.find((asset) => asset.value === value).uuid;
    const valuesAt = async (address: string) =>
      (await admin.read(`/v1/${address}${address.includes('?') ? '&' : '?'}limit=100`)).map(
        (row) => row.value,
      );
    const read = (value: string) => admin.read(`/v1/assets/${uuidOf(value)}`);
    return { ...company, plant, uuidOf, valuesAt, read };
  }

  let shop: Awaited<ReturnType<typeof plantedCompany>>;
  beforeAll(async () => {
    shop = await plantedCompany();
    await shop.admin.importFile(
      nucleiFile([
        { name: 'Weak Cipher', host: 'api.shop.example', severity: 'high' },
        { name: 'Debug Page', host: 'api.shop.example', severity: 'low' },
        { name: 'Debug Page', host: 'www.shop.example', severity: 'low' },
      ]),
    );
  });

  it('lists each type in its collection, with addresses and ports in numeric order', async () => {
    const { valuesAt, admin, uuidOf } = shop;
    expect(await valuesAt('ip-addresses')).toEqual(['192.0.2.9', '192.0.2.100', '198.51.100.7']);
    expect(await valuesAt('ports')).toEqual([
      '192.0.2.9:80',
      '192.0.2.9:1000',
      '192.0.2.100:22',
      'api.shop.example:443',
      'www.shop.example:443',
    ]);
    expect((await valuesAt('ports?sort_by=port'))[0]).toBe('192.0.2.100:22');
    expect(await admin.read('/v1/domains?type=domain,port')).toMatchObject([
      { value: 'shop.example', is_primary: true, is_seed: true, unicode: null },
    ]);
    expect(await admin.read('/v1/asset-software')).toMatchObject([{ label: 'WordPress 6.7.2' }]);
    expect(await admin.read('/v1/web-applications')).toMatchObject([{ scheme: 'https' }]);
    const misfiled = admin.get(`/v1/ports/${uuidOf('shop.example')}`);
    expect(await outcomeOf(misfiled)).toBe('404 NOT_FOUND');
  });

  it('filters by standing, either spelling, risks, checks and hosting', async () => {
    const expected = {
      'assets?standing=pending': ['sister.example'],
      'assets?standing=dependency': ['203.0.113.5', 'shop.edge.example'],
      [`assets?uuids=${shop.uuidOf('sister.example')}`]: ['sister.example'],
      'domains?search=B%C3%9CCH': ['xn--bcher-kva.shop.example'],
      'domains?search=xn--bcher': ['xn--bcher-kva.shop.example'],
      'assets?search=%25': [],
      'ports?search=nginx': ['192.0.2.9:80'],
      'domains?severity=low': ['www.shop.example'],
      'assets?could_not_check=true': ['shop.example'],
      'assets?provider=Example Cloud': ['198.51.100.7'],
      'ip-addresses?country=gb&city=London': ['192.0.2.9', '192.0.2.100'],
      [`assets?parent_uuid=${shop.uuidOf('192.0.2.100')}`]: ['192.0.2.100:22'],
    };
    for (const [address, values] of Object.entries(expected)) {
      expect(await shop.valuesAt(address), address).toEqual(values);
    }
    expect(await shop.admin.read('/v1/domains?sort_by=severity&limit=3')).toMatchObject([
      { value: 'api.shop.example', severity: { name: 'high' }, risk_count: 2 },
      { value: 'www.shop.example', severity: { name: 'low' }, risk_count: 1 },
      { severity: null, risk_count: 0 },
    ]);
    expect(await shop.admin.read('/v1/locations')).toMatchObject([
      { country: 'GB', city: 'London', address_count: 2, providers: ['Example Hosting'] },
      { country: 'DE', city: 'Frankfurt', address_count: 1, latitude: 50.1 },
    ]);
  });

  it('derives the rating from the cell of the matrix', async () => {
    const path = `/v1/domains/${shop.uuidOf('cdn.shop.example')}`;
    const rate = async (body) => {
      const asset = await dataOf(shop.admin.put(path, body));
      return [asset.risk_index, asset.risk_rating, asset.rating_band];
    };
    const ratings = [];
    for (let index = 1; index <= 16; index++) ratings.push((await rate({ risk_index: index }))[1]);
    expect(ratings).toEqual([4, 8, 12, 16, 3, 6, 9, 12, 2, 4, 6, 8, 1, 2, 3, 4]);
    expect(await rate({ risk_index: 8, risk_rating: 1 })).toEqual([8, 12, 'critical']);
    expect(await rate({ risk_rating: 9 })).toEqual([7, 9, 'high']);
    expect(await shop.valuesAt('assets?rating_band=high')).toEqual(['cdn.shop.example']);
    expect((await shop.valuesAt('domains?sort_by=risk_rating'))[0]).toBe('cdn.shop.example');
    for (const body of [{ risk_index: 17 }, { risk_index: 0 }, { risk_rating: 5 }, {}]) {
      expect(await outcomeOf(shop.admin.put(path, body))).toBe('422 INVALID');
    }
    expect(await rate({ risk_index: null })).toEqual([null, 0, 'unset']);
  });

  it('edits several assets or none, and audits it', async () => {
    const { admin, uuidOf, valuesAt } = shop;
    const uuids = [uuidOf('192.0.2.9'), uuidOf('192.0.2.100')];
    const tag = await dataOf(admin.post('/v1/tags', { name: 'Edge' }));
    const [foreignAsset] = await demo.globexAdmin.read('/v1/ip-addresses');
    const [foreignTag] = await demo.globexAdmin.read('/v1/company-tags');
    const edit = (body, client = admin) =>
      outcomeOf(client.put('/v1/ip-addresses', { uuids, risk_index: 13, ...body }));

    expect(await edit({ uuids: [...uuids, foreignAsset.uuid] })).toBe('404 NOT_FOUND');
    expect(await edit({ uuids: [...uuids, uuidOf('shop.example')] })).toBe('404 NOT_FOUND');
    expect(await edit({ company_uuid: demo.companies.Globex }, demo.staff)).toBe('404 NOT_FOUND');
    expect(await edit({ add_tag_uuids: [foreignTag.uuid] }, demo.staff)).toBe('422 INVALID');
    expect(await valuesAt('ip-addresses?rating_band=low')).toEqual([]);

    expect(await edit({ add_tag_uuids: [tag.uuid] })).toBe('200');
    expect(await edit({ add_tag_uuids: [tag.uuid] })).toBe('200');
    const tagged = `ip-addresses?rating_band=low&tag_uuid=${tag.uuid}`;
    expect(await valuesAt(tagged)).toEqual(['192.0.2.9', '192.0.2.100']);
    expect(await admin.read(`/v1/tags/${tag.uuid}`)).toMatchObject({ in_use: true });
    expect(await edit({ uuids: [uuids[0]], remove_tag_uuids: [tag.uuid] })).toBe('200');
    expect(await valuesAt(tagged)).toEqual(['192.0.2.100']);
    const audited = `select from audit_log where action = 'asset.updated' and subject_uuids @> $1`;
    expect(await rowsOf(demo, audited, [uuids])).toHaveLength(2);
  });

  it('lets a standard user read, and nothing else', async () => {
    const { client } = await addUser(demo, shop.uuid, 'standardUser');
    const uuid = shop.uuidOf('sister.example');
    expect(await outcomeOf(client.get(`/v1/domains/${uuid}`))).toBe('200');
    for (const request of [
      client.put('/v1/domains', { uuids: [uuid], risk_index: 1 }),
      client.post(`/v1/assets/${uuid}/approve`),
      client.post('/v1/assets/review', { uuids: [uuid], decision: 'reject' }),
      client.post('/v1/web-applications', { value: 'https://app.example' }),
      client.delete('/v1/assets', { uuids: [uuid] }),
    ]) {
      expect(await outcomeOf(request)).toBe('403 FORBIDDEN');
    }
  });

  it('rejects an asset with what hung only from it, and restores them', async () => {
    const { admin, uuidOf, valuesAt, read } = await plantedCompany();
    const review = (decision: string, ...values: string[]) =>
      admin.post('/v1/assets/review', { uuids: values.map(uuidOf), decision });

    await dataOf(review('reject', 'old.shop.example', 'api.shop.example'));
    // 192.0.2.9 stays, as www points to it too.
    expect((await valuesAt('assets?standing=out_of_scope')).sort()).toEqual([
      '192.0.2.100',
      '192.0.2.100:22',
      'api.shop.example',
      'old.shop.example',
    ]);
    expect(await totalOf(admin, '/v1/changes?kind=removed')).toBe(4);
    const inherited = await admin.post(`/v1/ip-addresses/${uuidOf('192.0.2.100')}/unreject`);
    expect(inherited.body.message).toContain('only through old.shop.example');

    await dataOf(review('unreject', 'old.shop.example', 'api.shop.example'));
    expect(await valuesAt('assets?standing=out_of_scope')).toEqual([]);
    await dataOf(admin.post(`/v1/assets/${uuidOf('sister.example')}/approve`));
    expect(await read('sister.example')).toMatchObject({ in_scope: true, review: 'approved' });
  });

  it('refuses a review that cannot take effect, and keeps none of it', async () => {
    const { admin, uuidOf, read } = await plantedCompany();
    const refusalOf = async (decision: string, value: string) => {
      const uuids = [uuidOf('sister.example'), uuidOf(value)];
      const { status, body } = await admin.post('/v1/assets/review', { uuids, decision });
      expect([status, body.code]).toEqual([422, 'REVIEW_REFUSED']);
      return body.message;
    };
    const ranges = [{ cidr: '203.0.113.5/32', provider: 'Example CDN', isShared: true }];
    await rowsOf(
      demo,
      `insert into sources (key, ranges, last_succeeded_at) values ('cloudflare_ranges', $1, now())
      on conflict (key) do update set ranges = $1, last_succeeded_at = now()`,
      [JSON.stringify(ranges)],
    );
    await dataOf(admin.post('/v1/out-of-scope-assets', { value: 'old.shop.example' }));

    expect(await refusalOf('approve', '203.0.113.5')).toContain('Example CDN shares this address');
    expect(await refusalOf('approve', 'old.shop.example')).toContain('out-of-scope rule');
    expect(await refusalOf('reject', 'shop.example')).toContain('where discovery starts');
    expect(await read('sister.example')).toMatchObject({ standing: 'pending', review: null });
    expect(await read('203.0.113.5')).toMatchObject({ is_dynamic: true, review: null });
  });

  it('adds by hand in one spelling, and removes only what was added so', async () => {
    const { admin, uuidOf, valuesAt } = await plantedCompany();
    for (const [collection, given, value] of [
      ['web-applications', 'HTTPS://me:pw@Bücher.example./a?b', 'https://xn--bcher-kva.example'],
      ['storage-buckets', 'https://shop-media.s3.amazonaws.com/a.png', 's3://shop-media'],
      ['git-repos', 'git@github.com:Shop/Site.git', 'https://github.com/shop/site'],
      ['social-media-accounts', 'twitter.com/Shop', 'https://x.com/shop'],
    ]) {
      const path = `/v1/${collection}`;
      const added = await dataOf(admin.post(path, { value: given }));
      expect(added).toMatchObject({ value, in_scope: true, is_declared: true, source: 'manual' });
      expect(await outcomeOf(admin.post(path, { value }))).toBe('422 DUPLICATE');
      expect(await outcomeOf(admin.post(path, { value: 'javascript:alert(1)' }))).toBe(
        '422 INVALID',
      );
      expect(await outcomeOf(admin.delete(`${path}/${added.uuid}`))).toBe('204');
      expect(await valuesAt(collection)).not.toContain(value);
      expect((await dataOf(admin.post(path, { value }))).uuid).toBe(added.uuid);
    }
    const again = await admin.post('/v1/web-applications', { value: 'www.shop.example' });
    expect(again.body.message).toBe('Web application already exists.');
    const discovered = admin.delete(`/v1/web-applications/${uuidOf('https://www.shop.example')}`);
    expect(await outcomeOf(discovered)).toBe('422 NOT_DECLARED');

    await dataOf(admin.post('/v1/out-of-scope-assets', { value: '*.test.example' }));
    const stranger = await admin.post('/v1/web-applications', { value: 'http://other.example:22' });
    expect(stranger.body.message).toContain('only under a verified domain');
    const excluded = await admin.post('/v1/web-applications', { value: 'a.test.example' });
    expect(excluded.body.message).toContain('The out-of-scope rule *.test.example covers it.');
  });

  it('lists what a later scan changed, and ends the chain of what is gone', async () => {
    const { admin, plant, uuidOf } = await plantedCompany();
    await plant({ ...ESTATE, ports: { ...ESTATE.ports, '192.0.2.100': ['3389 rdp'] } });
    const since = `type=port&date_from=${daysAgo(1).slice(0, 10)}`;
    const changesOf = async (filter: string) =>
      (await admin.read(`/v1/changes?${filter}`)).map((row) => `${row.kind} ${row.asset.value}`);
    expect((await changesOf(since)).sort()).toEqual([
      'added 192.0.2.100:3389',
      'removed 192.0.2.100:22',
    ]);
    expect(await changesOf('search=bücher&type=sub_domain')).toEqual([
      'added xn--bcher-kva.shop.example',
    ]);
    const links = `/v1/asset-maps?from_uuid=${uuidOf('192.0.2.100')}`;
    expect(await totalOf(admin, links)).toBe(1);
    expect(await totalOf(admin, `${links}&with_ended=true`)).toBe(2);

    // What gone assets remember may lead in a circle.
    const [back] = await rowsOf(
      demo,
      `insert into asset_links (company_uuid, from_uuid, to_uuid, check_key, relation, claim,
        evidence, first_seen_at, last_seen_at)
      select company_uuid, uuid, $2, 'dns', 'alias', 'theirs', 'Back.', now(), now()
      from assets where uuid = $1 returning uuid`,
      [uuidOf('192.0.2.100:22'), uuidOf('192.0.2.100')],
    );
    const rewire = 'update assets set via_link_uuid = $1 where uuid = $2';
    await rowsOf(demo, rewire, [back.uuid, uuidOf('192.0.2.100')]);
    const [{ chain }] = await admin.read(`/v1/assets/details?uuids=${uuidOf('192.0.2.100:22')}`);
    expect(chain.map((link) => link.to.value)).toEqual(['192.0.2.100', '192.0.2.100:22']);
  });

  it('lists the hosts past the limit as not monitored', async () => {
    const { admin, uuid } = await plantedCompany({ license_limits: { monitored_asset_limit: 4 } });
    const hosts = await admin.read('/v1/assets?type=domain,sub_domain,ip_address&limit=100');
    const unmonitored = hosts.filter((host) => !host.is_monitored);
    expect([hosts.length, unmonitored.length]).toEqual([9, 5]);
    const over = await admin.read('/v1/assets?type=domain,sub_domain,ip_address&is_over_limit=1');
    expect(uuidsIn(over)).toEqual(uuidsIn(unmonitored));
    const query = `{ company(uuid: "${uuid}") { assetSummary { overLimitCount couldNotCheckCount } } }`;
    expect((await graphOf(admin, query)).company.assetSummary).toEqual({
      overLimitCount: 5,
      couldNotCheckCount: 1,
    });
  });

  it("exports a type's columns, with a page's title as text", async () => {
    const rowsAt = async (path: string) =>
      parse((await shop.admin.get(path)).text, { bom: true, columns: true });
    expect(await rowsAt('/v1/web-applications/csv')).toMatchObject([
      { Asset: 'https://www.shop.example', Title: `'=HYPERLINK("https://evil.example")` },
    ]);
    expect(await rowsAt('/v1/changes/csv?search=bücher&type=sub_domain')).toMatchObject([
      { Change: 'added', Unicode: 'bücher.shop.example' },
    ]);
  });

  it('explains an asset in the graph: its chain, facts, records and checks', async () => {
    const { port, name, seed } = await graphOf(
      shop.admin,
      `{ port: asset(uuid: "${shop.uuidOf('192.0.2.100:22')}") {
          standing chain { relation from { value } }
          host { facts { location { city source } } children { nodes { port } } } }
        name: asset(uuid: "${shop.uuidOf('cdn.shop.example')}") {
          records { type value } links { nodes { claim to { standing } } } }
        seed: asset(uuid: "${shop.uuidOf('shop.example')}") { chain { uuid } checks { key name outcome note } } }`,
    );
    expect(port).toEqual({
      standing: 'IN_SCOPE',
      chain: [
        { relation: 'CERTIFICATE_LOG', from: { value: 'shop.example' } },
        { relation: 'ADDRESS', from: { value: 'old.shop.example' } },
        { relation: 'OPEN_PORT', from: { value: '192.0.2.100' } },
      ],
      host: {
        facts: { location: { city: 'London', source: 'MMDB' } },
        children: { nodes: [{ port: 22 }] },
      },
    });
    expect(name).toEqual({
      records: [{ type: 'CNAME', value: 'shop.edge.example' }],
      links: { nodes: [{ claim: 'USED', to: { standing: 'DEPENDENCY' } }] },
    });
    expect(seed.chain).toEqual([]);
    expect(Object.fromEntries(seed.checks.map((check) => [check.key, check]))).toMatchObject({
      crtsh: { outcome: 'COMPLETE' },
      certspotter: { outcome: 'FAILED', note: 'It timed out.' },
      'rdap-domain': { outcome: 'SKIPPED', note: 'Its source is off.' },
      dns: { outcome: null },
    });
    const foreign = `{ asset(uuid: "${shop.uuidOf('shop.example')}") { value } }`;
    expect(await graphOf(demo.globexAdmin, foreign)).toEqual({ asset: null });
  });

  it('changes assets through the graph, and answers a refusal as a user error', async () => {
    const tag = await dataOf(shop.admin.post('/v1/tags', { name: 'Books' }));
    const data = await graphOf(
      shop.admin,
      `
        mutation ($id: ID!, $tag: ID!, $seed: ID!) {
          assetRatingChange(input: { ids: [$id], ratingIndex: 4 }) { assets { rating ratingBand } }
          assetTagsChange(input: { ids: [$id], addTagIds: [$tag] }) { assets { tags { name } } }
          assetReject(input: { ids: [$seed] }) { assets { id } userErrors { code } }
          assetCreate(input: { type: STORAGE_BUCKET, value: "?" }) { userErrors { field } }
        }
      `,
      {
        id: globalId('Asset', shop.uuidOf('xn--bcher-kva.shop.example')),
        tag: globalId('Tag', tag.uuid),
        seed: globalId('Asset', shop.uuidOf('shop.example')),
      },
    );
    expect(data.assetRatingChange.assets).toEqual([{ rating: 16, ratingBand: 'CRITICAL' }]);
    expect(namesIn(data.assetTagsChange.assets[0].tags)).toEqual(['Books']);
    expect(data.assetReject).toEqual({ assets: [], userErrors: [{ code: 'REVIEW_REFUSED' }] });
    expect(data.assetCreate.userErrors).toEqual([{ field: 'value' }]);
  });

  it('makes as many upstream calls for many assets as for two', async () => {
    const query = `query ($first: Int) { viewer { company {
      assets(first: $first, filter: { types: [PORT], standings: [], tagUuids: [] }) { nodes {
        host { value } via { evidence } chain { evidence } records { type } checks { name }
        links(first: 2) { totalCount } changes(first: 2) { totalCount } children(first: 2) { totalCount }
      } } } } }`;
    const few = await demo.acmeAdmin.graphql(query, { first: 2 });
    const many = await demo.acmeAdmin.graphql(query, { first: 100 });
    expect(many.errors).toBeUndefined();
    expect(many.data.viewer.company.assets.nodes.length).toBeGreaterThan(20);
    expect(many.extensions.upstreamCalls).toBe(few.extensions.upstreamCalls);
  });
});
