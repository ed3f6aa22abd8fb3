import { expect, it } from 'vitest';
import { credentialCleanupJob } from '../../api/features/credentials/jobs';
import { counterCleanupJob, retentionJob } from '../../api/features/retention/job';
import { describeDemo } from '../harness/demo';
import { addCompany, rowsOf } from './support/accounts';
import { tokenOf } from './support/credentials';
import { runJob } from './support/jobs';
import { dataOf } from './support/replies';
import { nucleiFile } from './support/scan-files';

describeDemo('retention', (demo) => {
  const set = (key: string, value: number) =>
    dataOf(demo.staff.put(`/v1/settings/${key}`, { value }));
  const count = async (rows: string) =>
    (await rowsOf(demo, `select count(*) from ${rows}`))[0].count;

  it('deletes what is older than its setting, and keeps what is still in use', async () => {
    const { uuid, admin } = await addCompany(demo, { license: 'pro' });
    const own = `company_uuid = '${uuid}'`;
    await admin.importFile(
      nucleiFile(['Open', 'Resolved'].map((name) => ({ name, host: 'a.example' }))),
    );
    await rowsOf(
      demo,
      `update risks set resolved_at = now(), status = 'resolved' where ${own} and name = 'Resolved'`,
    );
    const old = `now() - interval '400 days'`;
    for (const statement of [
      `update events set created_at = ${old} where ${own} or subject_type = 'takedown'`,
      `update imports set finished_at = ${old} where ${own}`,
      `update support_requests set updated_at = ${old}`,
      `insert into audit_log (action, subject_uuids, changes, created_at)
        select 'aged', '{}', '{}', ${old} from generate_series(1, 2001)`,
      `insert into scans (company_uuid, trigger, status, created_at, finished_at)
        select '${uuid}', 'aged', 'complete', ${old} + step * interval '1 day', ${old} from generate_series(1, 3) as step`,
      `insert into throttles values ('over', 1, now() - interval '1 minute'), ('current', 1, now() + interval '1 hour')`,
    ])
      await rowsOf(demo, statement);
    const counts = () =>
      Promise.all(
        [
          `audit_log where action = 'aged'`,
          `scans where trigger = 'aged'`,
          `imports where ${own}`,
          `events where ${own} and subject = 'Resolved'`,
          `events where ${own} and subject = 'Open'`,
          `events where subject_type = 'takedown'`,
          `support_requests where status = 'open'`,
          `risks where ${own}`,
        ].map(count),
      );
    const before = await counts();
    expect(before).not.toContain(0);
    await runJob(demo, retentionJob);
    expect(await counts()).toEqual(before);

    for (const key of ['audit_days', 'event_days', 'history_days', 'request_days'])
      await set(key, 365);
    await runJob(demo, retentionJob);
    expect(await counts()).toEqual([0, 1, 0, 0, ...before.slice(4)]);
    expect(await count(`support_requests where status in ('resolved', 'closed')`)).toBe(0);
    await runJob(demo, counterCleanupJob);
    expect(await rowsOf(demo, 'select key from throttles')).toEqual([{ key: 'current' }]);
  });

  it('keeps the request log for as long as staff say', async () => {
    const { uuid, client } = await tokenOf(demo.acmeAdmin);
    await client.read('/v1/users/me');
    const log = () => demo.acmeAdmin.read(`/v1/api-request-logs?credential_uuid=${uuid}`);
    await log();
    await rowsOf(demo, `update api_request_logs set created_at = now() - interval '3 days'`);
    await runJob(demo, credentialCleanupJob);
    expect(await log()).toHaveLength(1);
    await set('log_days', 2);
    await runJob(demo, credentialCleanupJob);
    expect(await log()).toEqual([]);
  });
});
