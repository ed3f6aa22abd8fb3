import { sql } from 'kysely';
import { expect, it, vi } from 'vitest';
import { lockInventory } from '../../api/features/assets/service';
import { demoObservation } from '../../api/features/demo/findings';
import { followLicence, followLicencesJob } from '../../api/features/free-licence/following';
import { recordObservations } from '../../api/features/risks/sightings';
import { jobActor, SYSTEM } from '../../api/platform/access/actor';
import { describeDemo } from '../harness/demo';
import { addCompany, rowsOf } from './support/accounts';
import { runJob } from './support/jobs';
import { credential, workplace } from './support/people';
import { dataOf, graphOf, namesIn, outcomeOf, totalOf, uuidsIn } from './support/replies';
import { daysAgo, nucleiFile } from './support/scan-files';
import { tablesOf } from './support/tenant-rows';

const REFUSED = '403 UPGRADE_REQUIRED';
const CVE = 'CVE-2097-4242';
const HOST = 'app.work.example';
const SCANNER = { foundBy: 'check:web_application_scan' };

async function termsOf(client) {
  const { viewer } = await graphOf(
    client,
    '{ viewer { company { threatScore { terms { name } } } } }',
  );
  return namesIn(viewer.company.threatScore.terms);
}

describeDemo('the free licence', (demo) => {
  const setTier = (uuid: string, tier: string) =>
    demo.services.transact(SYSTEM, async (scope) => {
      await lockInventory(scope, uuid);
      await sql`update companies set licence_tier = ${tier} where uuid = ${uuid}`.execute(scope.db);
      await followLicence(scope, uuid);
    });

  /** Every word of what it finds has "zebra" in it. */
  const scan = (companyUuid: string, origin: object, fields = {}, seenAt = daysAgo(2)) =>
    demo.services.transact(jobActor(companyUuid), async (scope) => {
      const observation = {
        ...demoObservation('git', HOST, seenAt),
        ...{ name: 'Zebra console', rule: 'zebra', checkName: 'zebra', cves: [CVE] },
        severity: 'critical',
        evidence: { module_output: 'zebra 1.0', requests_responses: [] },
        ...fields,
      };
      const from = { companyUuid, source: 'nuclei', seenAt, ...origin };
      const [{ after }] = await recordObservations(scope, from, [observation], { action: 'test' });
      return after.uuid;
    });

  /** A company that was paying: a scanner's risk, a leak, and a finding of its own. */
  async function lapsed() {
    const company = await workplace(demo);
    const { admin, uuid } = company;
    const person = await company.addPerson('Pat', 'pat@work.example');
    await company.leak(credential('pat@work.example', 'Zebra Shop', { passwords: ['secret-1'] }));
    const scanned = await scan(uuid, SCANNER);
    await admin.importFile(nucleiFile([{ host: HOST, name: 'Own finding', severity: 'low' }]));
    await dataOf(admin.post(`/v1/risks/${scanned}/comments`, { comment: 'On the zebra box' }));
    await dataOf(admin.put(`/v1/vulnerabilities/${scanned}`, { solution: 'Patch zebra' }));
    const [leaked] = uuidsIn(await admin.read('/v1/leaked-credentials'));
    const [own] = uuidsIn(await admin.read('/v1/risks?search=Own finding'));
    const paid = await admin.read(`/v1/risks/${scanned}`);
    await setTier(uuid, 'free');
    return { ...company, person, scanned, leaked, own, paid };
  }

  it('shows a locked risk by type and severity, and gives it all back on an upgrade', async () => {
    const { admin, uuid, scanned, leaked, own, paid, person } = await lapsed();
    expect(await admin.read(`/v1/risks/${scanned}`)).toMatchObject({
      ...{ is_locked: true, lock_reason: 'pro_finding', name: paid.risk_type_name },
      ...{ severity: { name: 'critical' }, affectable_name: '', affectable_uuid: null, cves: [] },
      ...{ description: '', external_links: [], module_output: '', comments_count: 0 },
    });
    expect(await admin.read(`/v1/leaked-credentials/${leaked}`)).toMatchObject({
      ...{ is_locked: true, email: null, breach: null, person_uuid: null, passwords: [] },
    });
    expect(await admin.read(`/v1/risks/${own}`)).toMatchObject({ is_locked: false });
    expect(await demo.staff.read(`/v1/risks/${scanned}`)).toMatchObject({
      is_locked: false,
      name: 'Zebra console',
    });
    expect((await admin.read(`/v1/people/${person.uuid}`)).threat_score).toBeNull();
    const { score } = await admin.read('/v1/risks-overview');
    expect(await termsOf(admin)).toContain(paid.risk_type_name);

    await setTier(uuid, 'pro');
    expect(await admin.read(`/v1/risks/${scanned}`)).toEqual(paid);
    expect((await admin.read(`/v1/people/${person.uuid}`)).threat_score).toBeGreaterThan(0);
    expect(await termsOf(admin)).toContain('Zebra console');
    expect((await admin.read('/v1/risks-overview')).score).toBe(score);
  });

  it('lets no table, list or filter tell of a locked risk', async () => {
    const { admin, uuid, scanned, leaked, person, paid } = await lapsed();
    const tables = (await tablesOf(demo)).filter((table) => table.has_company);
    const telling = async (passesGuards: boolean) => {
      const names = [];
      for (const { name } of tables) {
        const [{ may }] = await rowsOf(
          demo,
          `select has_table_privilege('parapet_app', $1, 'select') as may`,
          [name],
        );
        if (!may) continue;
        const { rows } = await demo.services.transact(
          { ...jobActor(uuid), passesGuards },
          ({ db }) =>
            sql`select 1 from ${sql.id(name)} as raw where raw::text ~* ${`zebra|${CVE}`}`.execute(
              db,
            ),
        );
        if (rows.length > 0) names.push(name);
      }
      return names;
    };
    expect(await telling(true)).toEqual(
      expect.arrayContaining([
        'risks',
        'risk_rollups',
        'events',
        'comments',
        'audit_log',
        'leaked_credentials',
      ]),
    );
    expect(await telling(false)).toEqual([]);

    const both = `${scanned},${leaked}`;
    for (const path of [
      ...['risks', `risks?uuids=${both}`, `risks/details?uuids=${both}`, 'risks-overview'],
      ...['risks-grouped', 'top-risks?group_by=name,status', 'companies', 'leaked-credentials'],
      ...[
        'activity-feed?limit=100',
        'activity-log?limit=100',
        'comments/feed',
        'people-visualisation',
      ],
      ...['cves', 'comments', 'activity', 'attack-vectors'].map(
        (part) => `batches/risk-${part}?parents=${both}`,
      ),
    ]) {
      const reply = await admin.get(`/v1/${path}`);
      expect(reply.status, path).toBe(200);
      expect(reply.text, path).not.toMatch(/zebra|CVE-2097/i);
    }
    for (const filter of [
      'search=zebra',
      `cve=${CVE}`,
      'name=Zebra console',
      `person_uuid=${person.uuid}`,
      'search=pat@',
    ])
      expect(await totalOf(admin, `/v1/risks?${filter}`), filter).toBe(0);
    expect(await totalOf(admin, `/v1/risks?affectable_uuid=${paid.affectable_uuid}`)).toBe(1);
    expect(await admin.read(`/v1/cve-exposures?cves=${CVE}`)).toEqual([
      { cve: CVE, exposures: [] },
    ]);
    expect((await admin.read('/v1/people-visualisation')).edges).toEqual([]);
    expect(await totalOf(admin, `/v1/risks?search=${paid.risk_type_name}&severity=critical`)).toBe(
      1,
    );

    const { risk } = await graphOf(
      admin,
      'query ($uuid: UUID!) { risk(uuid: $uuid) { isLocked lockReason assetName person { name } leakedCredential { email } } }',
      { uuid: leaked },
    );
    expect(risk).toEqual({
      isLocked: true,
      lockReason: 'PRO_FINDING',
      assetName: null,
      person: null,
      leakedCredential: null,
    });
  });

  it('keeps the views of locked risks, which read as the owner, within the policies', async () => {
    const { uuid, scanned, leaked, person } = await lapsed();
    const seenBy = (companyUuid: string, fields = {}) =>
      demo.services.transact(
        { ...jobActor(companyUuid), passesGuards: false, ...fields },
        async ({ db }) => {
          const { rows } =
            await sql`select array(select uuid from locked_risks where company_uuid = ${uuid} order by number) as risks,
          (select count(*) from locked_rollups where company_uuid = ${uuid}) as rollups,
          (select count(person_uuid) from locked_risks) as people`.execute(db);
          return rows[0];
        },
      );
    expect(await seenBy(uuid)).toEqual({ risks: [leaked, scanned], rollups: 2, people: 0 });
    expect(await seenBy(demo.companies.Initech)).toEqual({ risks: [], rollups: 0, people: 0 });
    expect(await seenBy(uuid, { isConfined: true, personUuid: person.uuid })).toEqual({
      risks: [leaked],
      rollups: 0,
      people: 1,
    });
  });

  it('refuses every change to a locked risk, except from staff', async () => {
    const { admin, uuid, scanned, leaked, own, paid } = await lapsed();
    const group = {
      name: paid.risk_type_name,
      from_status: 'open',
      status: 'ignored',
      expected_count: 1,
    };
    const attempts = {
      status: () => admin.put('/v1/risks', { uuids: [own, scanned], status: 'ignored' }),
      assignee: () => admin.put('/v1/risks/assignment', { uuids: [scanned], assigned_uuid: null }),
      comment: () => admin.post(`/v1/risks/${scanned}/comments`, { comment: 'Hello' }),
      edit: () => admin.put(`/v1/vulnerabilities/${scanned}`, { name: 'Mine' }),
      retest: () => admin.post(`/v1/risks/${scanned}/retest`),
      takedown: () => admin.post(`/v1/risks/${scanned}/takedown`, {}),
      leak: () => admin.post(`/v1/leaked-credentials/${leaked}/resolve`, {}),
      group: () => admin.put('/v1/risks-grouped/status', group),
      entry: () =>
        admin.post('/v1/leaked-credentials', {
          email: 'a@work.example',
          breach_name: 'B',
          status: 'open',
          severity_uuid: 'high',
        }),
    };
    for (const [name, attempt] of Object.entries(attempts))
      expect(await outcomeOf(attempt()), name).toBe(REFUSED);
    await rowsOf(
      demo,
      `update users set roles = roles || '{darkWebUser}' where company_uuid = $1`,
      [uuid],
    );
    expect(
      await outcomeOf(admin.post(`/v1/risks/${leaked}/reveal-passwords`, { confirmed: true })),
    ).toBe(REFUSED);
    expect(await dataOf(admin.post('/v1/risks/all/resolve', {}))).toEqual({ count: 1 });
    await dataOf(demo.staff.put('/v1/risks', { uuids: [scanned], status: 'mitigating' }));
    expect(await admin.read('/v1/risks/counts')).toMatchObject({
      open: 1,
      mitigating: 1,
      resolved: 1,
    });
  });

  it('keeps a locked risk up to date through rescans, imports and changes to people', async () => {
    const { admin, uuid, scanned, leaked, person, addPerson } = await lapsed();
    await dataOf(demo.staff.post(`/v1/risks/${scanned}/resolve`, {}));
    expect(await scan(uuid, SCANNER, {}, daysAgo(-0.001))).toBe(scanned);
    expect(
      await admin.importFile(nucleiFile([{ host: HOST, name: 'Same flaw', cve: CVE }])),
    ).toMatchObject({ status: 'complete', created: 0 });
    expect(await admin.read(`/v1/risks/${scanned}`)).toMatchObject({
      status: 'open',
      is_locked: true,
    });

    const kept = await addPerson('Patricia', 'patricia@work.example');
    await dataOf(
      admin.post('/v1/people/combine', { uuids: [person.uuid], person_uuid: kept.uuid }),
    );
    expect((await demo.staff.read(`/v1/risks/${leaked}`)).person_uuid).toBe(kept.uuid);
    await dataOf(admin.delete(`/v1/people/${kept.uuid}`));
    expect(await outcomeOf(demo.staff.get(`/v1/risks/${leaked}`))).toBe('404 NOT_FOUND');

    await scan(uuid, { source: 'parapet' }, { foundBy: 'plugin:hidden-paths' });
    expect(await admin.read(`/v1/risks/${scanned}`)).toMatchObject({
      is_locked: false,
      name: 'Zebra console',
    });
    expect(await admin.read('/v1/risks/counts')).toMatchObject({ open: 2, resolved: 0 });
  });

  it('makes no person of a leaked address until the upgrade', async () => {
    const { admin, uuid, leak } = await workplace(demo, { license: 'free' });
    await leak(credential('sam.doe@work.example', 'Shop'));
    expect([await totalOf(admin, '/v1/risks'), await totalOf(admin, '/v1/people')]).toEqual([1, 0]);
    await setTier(uuid, 'trial');
    const [person] = await admin.read('/v1/people');
    expect(await admin.read('/v1/risks')).toMatchObject([
      { is_locked: false, person_uuid: person.uuid },
    ]);
  });

  it('follows what staff mark as pro, and a tier that was changed by other means', async () => {
    const { admin, uuid } = await addCompany(demo, { license: 'free' });
    const risk = await scan(uuid, {}, { foundBy: 'plugin:hidden-paths' });
    const isLocked = async () => (await admin.read(`/v1/risks/${risk}`)).is_locked;
    const setPro = (is_pro: boolean) =>
      dataOf(demo.staff.put('/v1/osint-plugins/hidden-paths', { is_pro }));
    expect(await isLocked()).toBe(false);
    await setPro(true);
    try {
      expect(await isLocked()).toBe(true);
      await vi.waitFor(
        async () => expect(await termsOf(admin)).not.toContain('Zebra console'),
        60_000,
      );
      await rowsOf(demo, `update companies set licence_tier = 'pro' where uuid = $1`, [uuid]);
      expect(await isLocked()).toBe(false);
      await runJob(demo, followLicencesJob);
      expect(await termsOf(admin)).toContain('Zebra console');
    } finally {
      await setPro(false);
    }
  });

  it('lists the same two risks however it is asked, and counts them all', async () => {
    const { admin, uuid } = await addCompany(demo, { license: 'free' });
    const severities = ['critical', 'high', 'medium', 'low', 'low'];
    await admin.importFile(
      nucleiFile(
        severities.map((severity, index) => ({ host: HOST, name: `Flaw ${index}`, severity })),
      ),
    );
    const all = await demo.staff.read(`/v1/risks?company_uuid=${uuid}`);
    const [first, second, third] = uuidsIn(all);
    expect(all).toHaveLength(5);

    for (const query of [
      '',
      'limit=100',
      'page=2',
      'sort_by=name&order_by=desc',
      'search=flaw',
      'all_companies=true',
    ]) {
      for (const path of ['risks', 'risks-grouped']) {
        const { body } = await admin.get(`/v1/${path}?${query}`);
        expect(namesIn(body.data).sort(), `${path}?${query}`).toEqual(['Flaw 0', 'Flaw 1']);
        expect(body.meta).toMatchObject({ total: 5, unlisted: 3, last_page: 1, next_cursor: null });
      }
    }
    expect((await admin.get('/v1/risks?severity=low')).body).toMatchObject({
      data: [],
      meta: { total: 2, unlisted: 2 },
    });
    const { meta } = (await admin.get('/v1/risks?with_cursors=true')).body;
    expect(uuidsIn(await admin.read(`/v1/risks?cursor=${meta.cursors[0]}`))).toEqual([second]);
    expect(await admin.read(`/v1/risks?cursor=${meta.cursors[1]}`)).toEqual([]);
    expect((await admin.read(`/v1/risks/${second}`)).navigation).toEqual({
      previous_reference: first,
      next_reference: null,
    });
    for (const path of [
      `risks?uuids=${uuidsIn(all)}`,
      `risks/${third}`,
      `risks/details?uuids=${third}`,
      'activity-feed',
      'activity-log',
      `batches/company-risks?parents=${uuid}`,
    ]) {
      const reply = await admin.get(`/v1/${path}`);
      expect([reply.status, reply.text.match(/Flaw [234]/)], path).toEqual([200, null]);
    }
    expect(await admin.read(`/v1/risks/${third}`)).toMatchObject({
      is_locked: true,
      lock_reason: 'list_limit',
      affectable_name: '',
      affected_areas: [],
    });
    expect(await outcomeOf(admin.post(`/v1/risks/${third}/resolve`, {}))).toBe(REFUSED);
    expect(
      await graphOf(admin, '{ risks { totalCount unlistedCount pageInfo { hasNextPage } } }'),
    ).toEqual({
      risks: { totalCount: 5, unlistedCount: 3, pageInfo: { hasNextPage: false } },
    });

    expect(await dataOf(admin.post(`/v1/risks/${first}/resolve`, {}))).toMatchObject({
      name: 'Flaw 0',
      is_locked: false,
    });
    expect(uuidsIn(await admin.read('/v1/risks'))).toEqual([second, third]);
  });

  it('keeps one of the two rows for a risk that can be worked on', async () => {
    const { admin, scanned, own } = await lapsed();
    expect(uuidsIn(await admin.read('/v1/risks'))).toEqual([scanned, own]);
    expect(await admin.read('/v1/risks-grouped')).toMatchObject([
      { is_locked: true, uuids: [scanned], affectable_name: '' },
      { is_locked: false, name: 'Own finding' },
    ]);
  });

  it("limits only the free company in a partner's list, and withholds what it had while it paid", async () => {
    const { acmeAdmin, acmeVip, partnerAdmin, staff } = demo;
    const { Acme } = demo.companies;
    const lists = [
      'look-alikes',
      'logo-matches',
      'mentions',
      'attack-vectors',
      'takedowns',
      'suppliers',
      'vip-profiles',
      'scanner-runs',
    ];
    const totals = async (client) => {
      const found = {};
      for (const list of lists)
        found[list] = await totalOf(client, `/v1/${list}?company_uuid=${Acme}`);
      return found;
    };
    const paid = await totals(acmeAdmin);
    expect(Object.values(paid)).not.toContain(0);
    const [takedown] = await acmeAdmin.read('/v1/takedowns');
    const [supplier] = await acmeAdmin.read('/v1/suppliers');
    const [total, partners] = [
      await totalOf(acmeAdmin, '/v1/risks'),
      await totalOf(partnerAdmin, '/v1/risks'),
    ];
    const vips = await totalOf(acmeVip, '/v1/risks');

    await setTier(Acme, 'free');
    expect(await totals(acmeAdmin)).toEqual(Object.fromEntries(lists.map((list) => [list, 0])));
    expect(await totals(staff)).toEqual(paid);
    for (const path of [`takedowns/${takedown.uuid}`, `suppliers/${supplier.uuid}/risks`])
      expect(await outcomeOf(acmeAdmin.get(`/v1/${path}`)), path).toBe('404 NOT_FOUND');
    for (const path of [
      'vulnerabilities',
      `companies/${Acme}/vulnerabilities/vulnerability-view`,
      'asset-visualisation',
      'global-intel/malware',
    ])
      expect(await outcomeOf(acmeAdmin.get(`/v1/${path}`)), path).toBe(REFUSED);
    const { body } = await partnerAdmin.get('/v1/risks?all_companies=true&limit=100');
    expect(body.data).toHaveLength(partners + 2);
    expect(body.meta).toMatchObject({ total: partners + total, unlisted: total - 2 });
    const own = (await acmeVip.get('/v1/risks')).body;
    expect([own.meta.total, own.data.length]).toEqual([vips, 2]);
    expect(await totalOf(acmeVip, '/v1/vip-profiles')).toBe(1);

    await setTier(Acme, 'pro');
    expect(await totals(acmeAdmin)).toEqual(paid);
  });
});
