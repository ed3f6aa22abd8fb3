import { sql } from 'kysely';
import { expect, it } from 'vitest';
import { SYSTEM } from '../../api/platform/access/actor';
import { ONE_ENGINE } from '../harness/databases';
import { describeDemo } from '../harness/demo';
import { addCompany, rowsOf } from './support/accounts';
import { tokenOf } from './support/credentials';
import { dataOf, graphOf, outcomeOf, uuidsIn } from './support/replies';
import { nucleiFile } from './support/scan-files';
import { scansEnded } from './support/scans';

const findings = (...names: string[]) =>
  nucleiFile(names.map((name) => ({ name, host: 'a.example' })));

/** Reads the feed to its end each time that it is called, from where it stopped. */
function readerOf(client, filter = '', after = '') {
  return async () => {
    const changes = [];
    for (let hasMore = true; hasMore;) {
      const { status, body } = await client.get(
        `/v1/change-feed?limit=50&after=${after}&${filter}`,
      );
      expect(status).toBe(200);
      changes.push(...body.data);
      ({ next_cursor: after, has_more: hasMore } = body.meta);
    }
    return changes;
  };
}

const linesOf = (changes) => changes.map(({ action, uuid }) => `${action} ${uuid}`).sort();

describeDemo('the change feed', (demo) => {
  it('starts with everything, and then gives each change once, deletions included', async () => {
    const { uuid: company, admin } = await addCompany(demo, { license: 'pro' });
    await admin.importFile(findings('Edited', 'Gone', 'Same', 'Withdrawn'));
    const [edited, gone, same, withdrawn] = uuidsIn(await admin.read('/v1/risks'));
    const comment = await dataOf(admin.post(`/v1/risks/${gone}/comments`, { comment: 'Hm' }));
    const next = readerOf((await tokenOf(admin)).client, 'type=risk,comment');
    expect(linesOf(await next())).toEqual(
      [edited, gone, same, withdrawn, comment.uuid].map((uuid) => `created ${uuid}`).sort(),
    );
    expect(await next()).toEqual([]);

    for (const status of ['mitigating', 'resolved'])
      await dataOf(admin.put('/v1/risks', { uuids: [edited], status }));
    await dataOf(demo.staff.delete('/v1/risks', { uuids: [gone] }));
    await dataOf(demo.staff.post(`/v1/risks/${withdrawn}/reject`));
    await dataOf(
      demo.staff.post(`/v1/risks/${same}/comments`, { comment: 'Ours', is_internal: true }),
    );
    expect(linesOf(await next())).toEqual(
      [
        `updated ${edited}`,
        ...[gone, withdrawn, comment.uuid].map((uuid) => `deleted ${uuid}`),
      ].sort(),
    );
    await dataOf(demo.staff.post(`/v1/risks/${withdrawn}/approve`));
    expect(linesOf(await next())).toEqual([`created ${withdrawn}`]);
    const forStaff = await readerOf(demo.staff, `type=comment&company_uuid=${company}`)();
    expect(forStaff.map(({ action }) => action).sort()).toEqual(['created', 'deleted']);
  });

  it('names only what each reader can load, in calls that do not grow with the changes', async () => {
    const feed = (first: number) =>
      `{ changes(first: ${first}) { hasMore changes { action type nodeId node { id } } } }`;
    const { client: narrow } = await tokenOf(demo.acmeAdmin, { scopes: ['suppliers:read'] });
    const typesSeen = [];
    for (const reader of [demo.acmeAdmin, demo.acmeVip, narrow]) {
      const { data, extensions } = await reader.graphql(feed(1000));
      const existing = data.changes.changes.filter(({ action }) => action !== 'DELETED');
      expect(existing.filter(({ nodeId, node }) => node?.id !== nodeId)).toEqual([]);
      const types = [...new Set(existing.map(({ type }) => type))].sort();
      expect(extensions.upstreamCalls).toBe(1 + types.length);
      typesSeen.push(types);
    }
    expect(typesSeen[0]).toEqual(
      expect.arrayContaining([
        'ASSET',
        'COMMENT',
        'PERSON',
        'RISK',
        'SCAN',
        'SUPPLIER',
        'TAKEDOWN',
      ]),
    );
    expect(typesSeen[1].filter((type) => type !== 'COMMENT')).toEqual(['PERSON', 'RISK']);
    expect(typesSeen[2]).toEqual(['COMPANY', 'SUPPLIER']);
    expect(await outcomeOf(narrow.get('/v1/change-feed?type=risk'))).toBe('403 FORBIDDEN');
  });

  it("keeps a guarded risk's comments to its VIP", async () => {
    const guarded = (await demo.acmeVip.read('/v1/risks?limit=100')).find(
      (risk) => risk.is_guarded,
    );
    const readers = [demo.acmeVip, demo.acmeAdmin, demo.staff].map((client) =>
      readerOf(client, 'type=comment'),
    );
    for (const next of readers) await next();
    await dataOf(demo.acmeVip.post(`/v1/risks/${guarded.uuid}/comments`, { comment: 'Mine' }));
    expect((await Promise.all(readers.map((next) => next()))).map(({ length }) => length)).toEqual([
      1, 0, 0,
    ]);
  });

  it('brings a partner what a company had before it granted access', async () => {
    const partner = await addCompany(demo, { license: 'partner' }, 'partnerAdmin');
    const customer = await addCompany(demo, { organisation_uuid: partner.organisationUuid });
    await customer.admin.importFile(findings('Earlier'));
    await partner.admin.importFile(findings('Own'));
    const next = readerOf(partner.admin, `type=risk&organisation_uuid=${partner.organisationUuid}`);
    expect(await next()).toHaveLength(1);
    await dataOf(
      customer.admin.put(`/v1/companies/${customer.uuid}/data-access`, { granted: true }),
    );
    expect(await next()).toMatchObject([{ company_uuid: customer.uuid }]);
  });

  it('brings again what the free licence hid', async () => {
    const license = (tier: string) =>
      dataOf(demo.staff.put(`/v1/companies/${demo.companies.Acme}`, { license: tier }));
    const vectors = uuidsIn(await demo.acmeAdmin.read('/v1/attack-vectors?limit=100'));
    expect(vectors).not.toEqual([]);
    const next = readerOf(demo.acmeAdmin, 'type=attack_vector');
    await license('free');
    await next();
    await license('pro');
    expect(uuidsIn(await next())).toEqual(expect.arrayContaining(vectors));
  });

  it('refuses a garbled cursor, and one that it has not reached', async () => {
    const from = (after: string) => outcomeOf(demo.acmeAdmin.get(`/v1/change-feed?after=${after}`));
    expect(await from('nonsense')).toBe('422 INVALID');
    expect(await from(Buffer.from('change:99999999').toString('base64url'))).toBe(
      '410 CURSOR_EXPIRED',
    );
    expect(await demo.acmeAdmin.read('/v1/change-feed?after=now')).toEqual([]);
  });

  it('finds what was updated since a time, also through its tags and addresses', async () => {
    await scansEnded(demo);
    const since = new Date().toISOString();
    const lists = ['risks', 'assets', 'people', 'suppliers', 'takedowns'];
    const query = `{ ${lists.map((list) => `${list}(filter: { updatedSince: "${since}" }) { nodes { uuid updatedAt } }`).join(' ')} }`;
    async function updated() {
      const data = await graphOf(demo.acmeAdmin, query);
      return lists.map((list) =>
        uuidsIn(data[list].nodes.filter(({ updatedAt }) => updatedAt >= since)),
      );
    }
    expect((await graphOf(demo.acmeAdmin, query)).risks.nodes).toEqual([]);
    const [risk, asset, person, supplier, takedown] = await Promise.all(
      lists.map(async (list) => (await demo.acmeAdmin.read(`/v1/${list}?limit=1`))[0].uuid),
    );
    const tag = await dataOf(demo.acmeAdmin.post('/v1/tags', { name: 'Synced' }));
    const company = demo.companies.Acme;
    await rowsOf(demo, 'insert into risk_tags values ($1, $2, $3)', [risk, tag.uuid, company]);
    await rowsOf(demo, 'insert into asset_tags values ($1, $2, $3)', [asset, tag.uuid, company]);
    await dataOf(
      demo.acmeAdmin.post('/v1/emails', { person_uuid: person, email: 'synced@acme.example' }),
    );
    await dataOf(demo.acmeAdmin.put(`/v1/suppliers/${supplier}`, { notes: 'Synced' }));
    await dataOf(demo.staff.put(`/v1/takedowns/${takedown}`, { whois: 'Synced' }));
    expect(await updated()).toEqual([[risk], [asset], [person], [supplier], [takedown]]);
  });

  // The embedded database runs one transaction at a time.
  if (demo.engine === 'postgres')
    it('misses nothing of a transaction that commits after a later one', async () => {
      const { uuid: company, admin } = await addCompany(demo, { license: 'pro' });
      const next = readerOf(admin, 'type=person');
      const add = (name: string, then?) =>
        demo.services.transact(SYSTEM, async ({ db }) => {
          await sql`insert into people (company_uuid, name) values (${company}, ${name})`.execute(
            db,
          );
          await then?.();
        });
      await add('Slow', async () => {
        await add('Quick');
        expect(await next()).toHaveLength(1);
      });
      expect(await next()).toHaveLength(1);
    });
});

describeDemo(
  'paging while others write',
  (demo) => {
    it('gives each of 10,000 risks once, though edits move them across the cursor', async () => {
      const { uuid: company, admin } = await addCompany(demo, { license: 'enterprise' });
      const SEVERITIES = ['critical', 'high', 'medium', 'low'];
      const fileOf = (length: number, label: string) =>
        nucleiFile(
          Array.from({ length }, (_, index) => ({
            name: `${label} ${index % 500}`,
            host: `h${Math.floor(index / 500)}.example`,
            severity: SEVERITIES[index % 4],
          })),
        );
      await admin.importFile(fileOf(10_000, 'Flaw'));
      const existing = uuidsIn(
        await rowsOf(demo, 'select uuid from risks where company_uuid = $1 order by uuid', [
          company,
        ]),
      );
      expect(existing).toHaveLength(10_000);
      const { client } = await tokenOf(admin);
      const query =
        'query ($after: String) { risks(first: 500, after: $after) { nodes { uuid } pageInfo { hasNextPage endCursor } } }';

      const seen = [];
      for (let round = 0, after = null; round === 0 || after; round += 1) {
        // Each set of 300 is edited several times, and has rows on both sides of the cursor.
        const uuids = existing.slice((round % 7) * 300, (round % 7) * 300 + 300);
        const [{ risks }] = await Promise.all([
          graphOf(client, query, { after }),
          dataOf(admin.put('/v1/risks', { uuids, severity_uuid: SEVERITIES[(round * 3) % 4] })),
          admin.importFile(fileOf(8, `Added in ${round}`)),
        ]);
        seen.push(...uuidsIn(risks.nodes));
        after = risks.pageInfo.hasNextPage && risks.pageInfo.endCursor;
      }
      expect(new Set(seen).size).toBe(seen.length);
      const wanted = new Set(existing);
      expect(seen.filter((uuid) => wanted.has(uuid)).sort()).toEqual(existing);
      expect(seen.length).toBeGreaterThan(10_000);
    }, 400_000);
  },
  ONE_ENGINE,
);
