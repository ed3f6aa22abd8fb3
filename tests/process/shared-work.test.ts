import { describe, expect, it, onTestFinished } from 'vitest';
import { MIGRATIONS } from '../../api/platform/database/migrate';
import { addCompany, rowsOf } from '../contract/support/accounts';
import { query } from '../contract/support/backups';
import { dataOf } from '../contract/support/replies';
import { Client } from '../harness/client';
import { POSTGRES_URL } from '../harness/databases';
import { startTestServer } from '../harness/server';
import { startLab } from '../lab/lab';
import { emptyDatabase, serve } from './processes';
import { PATIENTLY } from './writing';

describe.skipIf(!POSTGRES_URL)('several processes (postgres)', () => {
  it('start at once on an empty database, which is migrated and seeded once', async () => {
    const database = await emptyDatabase('postgres');
    const started = await Promise.all([1, 2, 3].map(() => serve(database, '--demo')));
    for (const { server, url } of started) {
      expect((await new Client(url).get('/readyz')).status).toBe(200);
      expect(server.stdout + server.stderr).not.toMatch(/"level"|Error/);
    }
    expect(started.filter(({ server }) => server.stdout.includes('Demo logins'))).toHaveLength(1);
    const applied = await query(database, 'select name from kysely_migration order by name');
    expect(applied.map(({ name }) => name)).toEqual(Object.keys(MIGRATIONS));
  });

  it("finish a killed worker's scan, with nothing found twice", async () => {
    const lab = await startLab();
    onTestFinished(lab.stop);
    const variables = { ...(await emptyDatabase('postgres')), ...lab.variables };
    const api = await startTestServer(variables, { role: 'api', demo: true });
    onTestFinished(() => api.stop());
    const site = { ...api, staff: await Client.signedIn(api.url, 'admin@provider.example') };
    const scanning = async () => {
      const company = await addCompany(site, { license: 'pro' });
      await dataOf(company.admin.post('/v1/profiles/domains', { value: lab.domain }));
      return company;
    };
    const findingsOf = async ({ admin }) => ({
      scans: (await admin.read('/v1/scans')).map(({ status }) => status),
      assets: (await admin.read('/v1/assets?limit=1000')).map(({ value }) => value).sort(),
      risks: (await admin.read('/v1/risks?limit=1000'))
        .map(({ name, subject }) => `${name} ${subject}`)
        .sort(),
    });
    const rowsIn = async (table: string, { uuid }, condition = 'true') =>
      (await rowsOf(api, `select from ${table} where company_uuid = $1 and ${condition}`, [uuid]))
        .length;

    const interrupted = await scanning();
    lab.dns.delay(100);
    const first = await serve(variables, '--role=worker');
    await expect.poll(() => rowsIn('risks', interrupted), PATIENTLY).toBeGreaterThan(0);
    await first.server.stop('SIGKILL');
    lab.dns.mend();
    expect(await rowsIn('scans', interrupted, 'finished_at is null')).toBe(1);

    // In place of waiting two minutes for the silence to count, and then for the schedule.
    await rowsOf(
      api,
      `update scans set heartbeat_at = heartbeat_at - interval '2 minutes' where finished_at is null;
      insert into pgboss.job (name) values ('scan-schedule')`,
    );
    const undisturbed = await scanning();
    await serve(variables, '--role=worker');
    const unfinished = () => rowsOf(api, 'select from scans where finished_at is null');
    await expect.poll(unfinished, PATIENTLY).toEqual([]);

    const expected = await findingsOf(undisturbed);
    expect(expected.scans).toEqual(['complete']);
    expect(expected.risks.length).toBeGreaterThan(3);
    expect(await findingsOf(interrupted)).toEqual(expected);
    expect(await rowsIn('events', interrupted)).toBe(await rowsIn('events', undisturbed));
  });
});
