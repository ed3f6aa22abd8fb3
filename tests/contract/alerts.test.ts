import { sql } from 'kysely';
import { expect, it, onTestFinished } from 'vitest';
import { ALERT_CONSUMERS } from '../../api/features/alerts/consumers';
import { alertSweepJob } from '../../api/features/alerts/jobs';
import { announceOverdue } from '../../api/features/alerts/overdue';
import { loadStanding } from '../../api/features/auth/standing';
import { escalate } from '../../api/features/cve-matches/escalation';
import { dueDatesJob } from '../../api/features/risks/jobs';
import { completeScan } from '../../api/features/scans/steps';
import { jobActor, SYSTEM } from '../../api/platform/access/actor';
import { describeDemo } from '../harness/demo';
import { addCompany, rowsOf } from './support/accounts';
import { alertsTold, bellOf, findings } from './support/alerts';
import { runJob } from './support/jobs';
import { PATIENTLY, undo } from './support/importing';
import { dataOf } from './support/replies';
import { daysAgo, nucleiFile } from './support/scan-files';
import { companyWithCredits, openTakedown, raiseLookalike } from './support/takedowns';

function consume(consumer) {
  ALERT_CONSUMERS.push(consumer);
  onTestFinished(() => void ALERT_CONSUMERS.splice(ALERT_CONSUMERS.indexOf(consumer), 1));
}

/** The size of each batch that is told from now on. */
function batchSizes() {
  const sizes: number[] = [];
  consume(async (_scope, batch) => void sizes.push(batch.eventUuids.length));
  return sizes;
}

describeDemo('the dispatcher of alerts', (demo) => {
  const raise = (company: string, label: string) =>
    raiseLookalike(demo, company, `${label}.example`, 'misconfiguration');

  async function startFirstScan(company: string) {
    const [{ uuid }] = await rowsOf(
      demo,
      `insert into scans (company_uuid, trigger, status, created_at)
      values ($1, 'manual', 'running', now()) returning uuid`,
      [company],
    );
    return uuid;
  }

  it("has nothing to tell of the demo's seeding", async () => {
    expect(await rowsOf(demo, 'select from untold_events')).toEqual([]);
    expect(await rowsOf(demo, `select from pgboss.job where name = 'alert-dispatch'`)).toEqual([]);
  });

  it('tells an import of many steps as one batch, and nothing of the same file again', async () => {
    const { admin } = await addCompany(demo);
    const sizes = batchSizes();
    const { uuid } = await admin.importFile(findings(2500));
    const [{ steps }] = await rowsOf(
      demo,
      'select steps_total as steps from imports where uuid = $1',
      [uuid],
    );
    expect(steps).toBeGreaterThan(1);
    expect(await bellOf(demo, admin)).toEqual(['summary: 2,500 new risks']);
    await admin.importFile(findings(2500));
    await alertsTold(demo);
    expect(sizes).toEqual([2500]);
  });

  it('tells nothing of an import that is stopped midway, nor of taking one back', async () => {
    const { admin, uuid: company } = await addCompany(demo);
    const sizes = batchSizes();
    const running = await dataOf(admin.upload('/v1/imports', findings(6000)));
    const held = () =>
      rowsOf(demo, 'select from untold_events where import_uuid = $1', [running.uuid]);
    await expect.poll(held, PATIENTLY).not.toEqual([]);
    await undo(admin, running);
    await alertsTold(demo);
    expect([sizes, await held()]).toEqual([[], []]);

    await admin.importFile(findings(1, 'critical'));
    const lowered = await admin.importFile(findings(1, 'low'));
    await undo(admin, lowered);
    expect(await bellOf(demo, admin)).toEqual(['new: Flaw 0']);
    expect(
      await rowsOf(demo, 'select from untold_events where company_uuid = $1', [company]),
    ).toEqual([]);
  });

  it('takes back the summary of an import that is undone later', async () => {
    const { admin } = await addCompany(demo);
    const scan = await admin.importFile(findings(11));
    expect(await bellOf(demo, admin)).toEqual(['summary: 11 new risks']);
    await undo(admin, scan);
    expect(await bellOf(demo, admin)).toEqual([]);
    expect(await admin.read('/v1/notifications/unread-count')).toEqual({ unread_count: 0 });
  });

  it("holds a first scan's findings until it ends, but no comment, and no later scan's", async () => {
    const { admin, adminUuid, uuid: companyUuid } = await addCompany(demo);
    const sizes = batchSizes();
    const scanUuid = await startFirstScan(companyUuid);
    const risk = await raise(companyUuid, 'one');
    await raise(companyUuid, 'two');
    await dataOf(demo.staff.post(`/v1/risks/${risk}/comments`, { comment: 'Look.' }));
    await alertsTold(demo);
    expect(sizes).toEqual([1]);

    const { actor } = await loadStanding(demo.services.database.owner, { userUuid: adminUuid });
    const waiting = (reader) =>
      demo.services.transact(reader, ({ db }) =>
        db.selectFrom('untold_events').select('uuid').execute(),
      );
    expect(await waiting(SYSTEM)).not.toEqual([]);
    expect(await waiting(actor)).toEqual([]);

    await demo.services.transact(jobActor(companyUuid), (scope) =>
      completeScan(scope, { companyUuid, scanUuid }),
    );
    await alertsTold(demo);
    await startFirstScan(companyUuid);
    await raise(companyUuid, 'three');
    expect(await bellOf(demo, admin)).toHaveLength(4);
    expect(sizes).toEqual([1, 2, 1]);
  });

  it.each([
    ['ends', `status = 'failed', completed_at = now()`],
    ['has taken six hours', `created_at = now() - interval '361 minutes'`],
  ])("makes one summary of a scanner's first run when it %s", async (_when, change) => {
    const { admin, uuid } = await addCompany(demo);
    await rowsOf(
      demo,
      `insert into scanner_runs (company_uuid, scanner, scan_id, trigger, is_full, status, created_at)
      values ($1, 'nuclei', 'first', 'manual', true, 'running', now())`,
      [uuid],
    );
    for (let index = 0; index < 11; index += 1) await raise(uuid, `found${index}`);
    await runJob(demo, alertSweepJob);
    expect(await bellOf(demo, admin)).toEqual([]);
    await rowsOf(demo, `update scanner_runs set ${change} where company_uuid = $1`, [uuid]);
    await runJob(demo, alertSweepJob);
    expect(await bellOf(demo, admin)).toEqual(['summary: 11 new risks']);
  });

  it('tells a batch once, under the same uuid, when its worker dies with it in hand', async () => {
    const { admin, uuid } = await addCompany(demo);
    const attempts: string[] = [];
    let isDying = true;
    consume(async ({ db }, batch) => {
      attempts.push(batch.uuid);
      if (!isDying) return;
      // The embedded database has one connection, which cannot be ended.
      if (demo.engine === 'pglite') throw new Error('The worker died.');
      await sql`set local role none`.execute(db);
      await sql`select pg_terminate_backend(pg_backend_pid())`.execute(db);
    });
    await raise(uuid, 'lost');
    const failed = `delete from pgboss.job where name = 'alert-dispatch' and state = 'retry' returning id`;
    await expect.poll(() => rowsOf(demo, failed), PATIENTLY).toHaveLength(1);
    expect(await bellOf(demo, admin)).toEqual([]);
    isDying = false;
    await Promise.all([runJob(demo, alertSweepJob), runJob(demo, alertSweepJob)]);
    expect(await bellOf(demo, admin)).toHaveLength(1);
    expect(attempts).toEqual([attempts[0], attempts[0]]);
  });

  it('drops what an archived company had waiting', async () => {
    const { uuid } = await addCompany(demo);
    const sizes = batchSizes();
    const scan = await startFirstScan(uuid);
    await raise(uuid, 'late');
    await dataOf(demo.staff.delete(`/v1/companies/${uuid}`));
    await rowsOf(demo, `update scans set status = 'stopped', finished_at = now() where uuid = $1`, [
      scan,
    ]);
    await runJob(demo, alertSweepJob);
    await alertsTold(demo);
    expect(sizes).toEqual([]);
    expect(await rowsOf(demo, 'select from untold_events where company_uuid = $1', [uuid])).toEqual(
      [],
    );
  });

  it('tells once that a risk is overdue, and not of a resolved one', async () => {
    const { admin, uuid } = await addCompany(demo);
    await admin.importFile(findings(2));
    const [, second] = await admin.read('/v1/risks?sort_by=name');
    await alertsTold(demo);
    await dataOf(admin.put('/v1/risks', { uuids: [second.uuid], status: 'resolved' }));
    await rowsOf(
      demo,
      `update risks set due_at = now() - interval '1 ms' where company_uuid = $1`,
      [uuid],
    );
    await demo.services.transact(SYSTEM, announceOverdue);
    await demo.services.transact(SYSTEM, announceOverdue);
    expect((await bellOf(demo, admin)).filter((line) => !line.startsWith('new'))).toEqual([
      'overdue: Flaw 0',
    ]);
  });

  it('tells once of a risk that shorter due dates make overdue', async () => {
    const { admin, uuid } = await addCompany(demo);
    await admin.importFile(findings(1));
    await rowsOf(
      demo,
      `update risks set created_at = $2, first_seen_at = $2 where company_uuid = $1`,
      [uuid, daysAgo(20)],
    );
    await demo.services.transact(SYSTEM, announceOverdue);
    const { due_days: dueDays } = await dataOf(admin.get(`/v1/companies/${uuid}`));
    for (const high of [10, 8]) {
      await dataOf(admin.put(`/v1/companies/${uuid}`, { due_days: { ...dueDays, high } }));
      await alertsTold(demo, dueDatesJob.name);
      await demo.services.transact(SYSTEM, announceOverdue);
    }
    expect(await bellOf(demo, admin)).toEqual(['overdue: Flaw 0', 'new: Flaw 0']);
  });

  it('counts a CVE that enters the KEV catalogue as one escalation, whether or not the severity rises', async () => {
    const { admin, uuid } = await addCompany(demo);
    const cve = 'CVE-2097-1000';
    await admin.importFile(
      nucleiFile(
        ['critical', 'low'].map((severity) => ({
          host: `${severity}.example`,
          name: severity,
          severity,
          cve,
        })),
      ),
    );
    await rowsOf(
      demo,
      `insert into cve_exploitations (cve, is_used_by_ransomware, required_action, added_at) values ($1, false, '', now())`,
      [cve],
    );
    await demo.services.transact(jobActor(uuid), (scope) => escalate(scope, uuid));
    const escalated = (await bellOf(demo, admin)).filter((line) => line.startsWith('escalated'));
    expect(escalated.sort()).toEqual(['escalated: critical', 'escalated: low']);
  });

  it("tells of a takedown's moves, and of none of its other events", async () => {
    const { admin } = await companyWithCredits(demo);
    const { uuid } = await openTakedown(admin, 'https://phish.example/login');
    await dataOf(demo.staff.put(`/v1/takedowns/${uuid}`, { status: 'started' }));
    await dataOf(
      demo.staff.put(`/v1/takedowns/${uuid}`, {
        status: 'finished',
        outcome: 'withdrawn',
        outcome_note: 'Ours.',
      }),
    );
    expect(await bellOf(demo, admin)).toEqual(
      Array(2).fill('takedown_moved: Takedown of phish[.]example'),
    );
    const [latest] = await demo.staff.read('/v1/notifications');
    expect(latest).toMatchObject({ kind: 'takedown_moved', description: 'Requested' });
  });
});
