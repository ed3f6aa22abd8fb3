import { sql } from 'kysely';
import { expect, it, onTestFinished } from 'vitest';
import { lockInventory } from '../../api/features/assets/service';
import { bulkJob } from '../../api/features/bulk-operations/job';
import { SYSTEM } from '../../api/platform/access/actor';
import { describeDemo } from '../harness/demo';
import { addCompany, addUser, rowsOf } from './support/accounts';
import { dataOf, graphOf, outcomeOf } from './support/replies';

const PATH = '/v1/bulk-operations';
const PATIENTLY = { timeout: 60_000, interval: 50 };

describeDemo('bulk operations', (demo) => {
  // These hold a lock on a second connection, which the embedded database does not have.
  const onPostgres = demo.engine === 'postgres' ? it : () => {};

  async function addCompanies(prefix: string, count: number, fields = {}) {
    const uuids = [];
    for (let index = 1; index <= count; index += 1) {
      const company = demo.staff.post('/v1/companies', { name: `${prefix} ${index}`, ...fields });
      uuids.push((await dataOf(company)).uuid);
    }
    return uuids;
  }

  const preview = async (request) =>
    (await dataOf(demo.staff.post(`${PATH}/preview`, request))).companies;
  const countsOf = async (uuid) => (await demo.staff.read(`${PATH}/${uuid}`)).counts;
  const start = async (request, count: number, client = demo.staff) =>
    (await dataOf(client.post(PATH, { ...request, expected_count: count }))).uuid;

  async function resultsOf(uuid: string) {
    const finishedAt = async () => (await demo.staff.read(`${PATH}/${uuid}`)).finished_at;
    await expect.poll(finishedAt, PATIENTLY).not.toBeNull();
    const results = await demo.staff.read(`/v1/bulk-results?operation_uuid=${uuid}&limit=100`);
    return results.map(({ outcome, note }) => `${outcome}: ${note}`);
  }

  async function advisory(name: string) {
    const [type] = await demo.staff.read('/v1/risk-types');
    const fields = { primary_tag_uuid: type.uuid, severity_uuid: 'high', details: '<b>Patch</b>' };
    return { action: 'intelligence', search: name, name, ...fields };
  }

  const published = (name: string) =>
    rowsOf(demo, 'select count(*) from risks where name = $1 group by company_uuid', [name]);

  /** Runs `meanwhile` while the job waits within its step for this company. */
  function heldAt(companyUuid: string, begin: () => Promise<string>, meanwhile) {
    return demo.services.transact(SYSTEM, async (scope) => {
      await lockInventory(scope, companyUuid);
      const { rows } = await sql`select pg_backend_pid() as pid`.execute(scope.db);
      const uuid = await begin();
      const waiting = () =>
        rowsOf(demo, 'select pid from pg_stat_activity where $1 = any(pg_blocking_pids(pid))', [
          rows[0].pid,
        ]);
      await expect.poll(waiting, PATIENTLY).toHaveLength(1);
      await meanwhile(uuid, (await waiting())[0].pid);
      return uuid;
    });
  }

  it('previews a change of licences as the pool will take it, and changes nothing', async () => {
    const limits = { license: 'partner', license_limits: { user_limit: 55 } };
    const master = await addCompany(demo, { name: 'Pool', ...limits }, 'partnerAdmin');
    const organisation_uuid = master.organisationUuid;
    await addCompanies('Pool member', 3, { organisation_uuid, license: 'free' });
    const request = { action: 'licence', license: 'pro', organisation_uuid };
    const state = () =>
      rowsOf(demo, 'select *, (select count(*) from audit_log) from companies order by uuid');
    const before = await state();

    const rows = await preview(request);
    expect(rows.map((row) => row.is_skipped)).toEqual([true, false, false, true]);
    expect(rows[0].note).toContain('must stay partner or enterprise');
    expect(rows[1].note).toBe('Moves it from free to pro.');
    expect(await state()).toEqual(before);

    expect(await resultsOf(await start(request, 4))).toEqual(
      rows.map((row) => `${row.is_skipped ? 'skipped' : 'done'}: ${row.note}`),
    );
    const members = await demo.staff.read(`/v1/companies?organisation_uuid=${organisation_uuid}`);
    expect(members.map(({ license }) => license.acl_name)).toEqual([
      'partner',
      'pro',
      'pro',
      'free',
    ]);
  });

  it('refuses a selection whose count has changed, and input that its action lacks', async () => {
    await addCompanies('Counted', 2);
    const request = { action: 'tag', name: 'Counted', search: 'Counted' };
    expect(await preview(request)).toHaveLength(2);
    await addCompanies('Counted late', 1);
    const refusal = await demo.staff.post(PATH, { ...request, expected_count: 2 });
    expect([refusal.status, refusal.body.code]).toEqual([409, 'COUNT_CHANGED']);
    expect(await demo.staff.read(`${PATH}?search=Counted`)).toEqual([]);
    const { body } = await demo.staff.post(`${PATH}/preview`, { action: 'licence' });
    expect(Object.keys(body.fields)).toEqual(['license']);
  });

  it("tags and publishes in its starter's name, and skips what is already so", async () => {
    const [first] = await addCompanies('Named', 2);
    const consultant = await addUser(demo, null, 'consultant');
    await dataOf(demo.staff.post('/v1/tags', { company_uuid: first, name: 'retail' }));
    const tagging = await start(
      { action: 'tag', name: 'Retail', search: 'Named' },
      2,
      consultant.client,
    );
    expect(await resultsOf(tagging)).toEqual([
      'skipped: It already has this tag.',
      expect.stringMatching(/^done/),
    ]);
    const request = await advisory('Named');
    await resultsOf(await start(request, 2, consultant.client));
    expect(await demo.staff.read(`/v1/intelligence?company_uuid=${first}`)).toMatchObject([
      { name: 'Named', details: '<b>Patch</b>', severity: { name: 'high' } },
    ]);
    expect((await preview(request)).map((row) => row.is_skipped)).toEqual([true, true]);
    const trail =
      'select action from audit_log where user_uuid = $1 and action <> $2 order by action';
    expect(
      (await rowsOf(demo, trail, [consultant.uuid, 'login.succeeded'])).map((row) => row.action),
    ).toEqual([
      'bulk_operation.started',
      'bulk_operation.started',
      'risk.created',
      'risk.created',
      'tag.created',
    ]);
    const licence = { action: 'licence', license: 'free', search: 'Named', expected_count: 2 };
    expect(await outcomeOf(consultant.client.post(PATH, licence))).toBe('403 FORBIDDEN');
  });

  it('starts scans where a company may be scanned, and says why not elsewhere', async () => {
    const [scannable, empty] = await addCompanies('Scanned', 2);
    await dataOf(
      demo.staff.post('/v1/profiles/domains', { company_uuid: scannable, value: 'bulk.example' }),
    );
    const scans = () => demo.staff.read(`/v1/scans?company_uuid=${scannable}`);
    await expect.poll(async () => (await scans())[0].finished_at, PATIENTLY).not.toBeNull();
    const company_uuids = [demo.companies.Acme, scannable, empty];
    expect(await resultsOf(await start({ action: 'scan', company_uuids }, 3))).toEqual([
      'skipped: This is demo data: a demo company is never scanned.',
      'done: Starts a scan with all of its checks.',
      'skipped: There is nothing in scope to scan. Add a domain first.',
    ]);
    expect((await scans()).map(({ trigger }) => trigger).sort()).toEqual(['manual', 'scope']);
  });

  onPostgres('does nothing twice when a worker is cut off, and two then take it up', async () => {
    const uuids = await addCompanies('Cut', 6);
    const request = await advisory('Cut');
    const { services } = demo;
    let rival: Promise<void>;
    const uuid = await heldAt(
      uuids[2],
      () => start(request, 6),
      async (uuid, pid) => {
        expect(await countsOf(uuid)).toMatchObject({ done: 2, pending: 4 });
        const context = { ...services, signal: new AbortController().signal, isLastAttempt: false };
        await rowsOf(demo, 'select pg_terminate_backend($1)', [pid]);
        rival = Promise.all([bulkJob.run(context, { uuid }), bulkJob.run(context, { uuid })]);
      },
    );
    await rival;
    expect(await countsOf(uuid)).toMatchObject({ done: 6, pending: 0, skipped: 0 });
    expect(await published('Cut')).toEqual(Array(6).fill({ count: 1 }));
  });

  onPostgres('ends when its starter loses the right to it', async () => {
    const uuids = await addCompanies('Demoted', 3);
    const { uuid: userUuid, client } = await addUser(demo, null, 'consultant');
    const request = await advisory('Demoted');
    const uuid = await heldAt(
      uuids[0],
      () => start(request, 3, client),
      () => rowsOf(demo, `update users set roles = '{alphaPreview}' where uuid = $1`, [userUuid]),
    );
    expect((await resultsOf(uuid)).slice(1)).toEqual(
      Array(2).fill('skipped: Whoever started this operation may no longer do it.'),
    );
    expect(await published('Demoted')).toHaveLength(1);
  });

  it('fails one company after the last attempt and goes on, or is stopped first', async () => {
    const [broken] = await addCompanies('Broken', 2);
    await rowsOf(
      demo,
      `alter table tags add constraint broken check (company_uuid <> '${broken}')`,
    );
    onTestFinished(() => rowsOf(demo, 'alter table tags drop constraint broken'));
    const stopped = await start({ action: 'tag', name: 'Never', search: 'Broken' }, 2);
    await dataOf(demo.staff.post(`${PATH}/${stopped}/stop`));
    expect(await resultsOf(stopped)).toEqual(
      Array(2).fill('skipped: The operation was stopped before its turn.'),
    );

    const uuid = await start({ action: 'tag', name: 'Once', search: 'Broken' }, 2);
    await bulkJob.run(
      { ...demo.services, signal: new AbortController().signal, isLastAttempt: true },
      { uuid },
    );
    const { bulkResults } = await graphOf(
      demo.staff,
      'query ($uuid: UUID!) { bulkResults(operationUuid: $uuid) { nodes { companyName outcome } } }',
      { uuid },
    );
    expect(bulkResults.nodes).toEqual([
      { companyName: 'Broken 1', outcome: 'FAILED' },
      { companyName: 'Broken 2', outcome: 'DONE' },
    ]);
  });
});
