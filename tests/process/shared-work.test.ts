import pg from 'pg';
import { describe, expect, it, onTestFinished } from 'vitest';
import { MIGRATIONS } from '../../api/platform/database/migrate';
import { query } from '../contract/support/backups';
import { dataOf } from '../contract/support/replies';
import { Client } from '../harness/client';
import { POSTGRES_URL } from '../harness/databases';
import { startLab } from '../lab/lab';
import { emptyDatabase, serve } from './processes';
import { firstAdminOf, PATIENTLY } from './writing';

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
    const { admin } = await firstAdminOf((await serve(variables, '--role=api')).server);
    const database = new pg.Client(variables.DATABASE_URL);
    await database.connect();
    onTestFinished(() => database.end());
    const scanning = async () => {
      const { uuid } = await dataOf(admin.post('/v1/companies', { name: 'Test', license: 'pro' }));
      await dataOf(admin.post('/v1/profiles/domains', { company_uuid: uuid, value: lab.domain }));
      return uuid;
    };
    const valuesIn = async (table: string, value: string, companyUuid: string) => {
      const text = `select ${value} as value from ${table} where company_uuid = $1 order by 1`;
      return (await database.query(text, [companyUuid])).rows.map((row) => row.value);
    };
    const findingsOf = async (companyUuid: string) => ({
      scans: await valuesIn('scans', 'status', companyUuid),
      assets: await valuesIn('assets', 'value', companyUuid),
      risks: await valuesIn('risks', 'name || subject', companyUuid),
      events: (await valuesIn('events', 'sequence', companyUuid)).length,
    });

    const interrupted = await scanning();
    lab.dns.delay(100);
    const first = await serve(variables, '--role=worker');
    await expect.poll(() => valuesIn('risks', 'name', interrupted), PATIENTLY).not.toEqual([]);
    await first.server.stop('SIGKILL');
    lab.dns.mend();
    expect(await valuesIn('scans', 'finished_at', interrupted)).toEqual([null]);

    // In place of waiting two minutes for the silence to count, and then for the schedule.
    await database.query(
      `update scans set heartbeat_at = heartbeat_at - interval '2 minutes' where finished_at is null;
      insert into pgboss.job (name) values ('scan-schedule')`,
    );
    const undisturbed = await scanning();
    await serve(variables, '--role=worker');
    const unfinished = () => database.query('select from scans where finished_at is null');
    await expect.poll(unfinished, PATIENTLY).toMatchObject({ rowCount: 0 });

    const expected = await findingsOf(undisturbed);
    expect(expected.scans).toEqual(['complete']);
    expect(expected.risks.length).toBeGreaterThan(1);
    expect(await findingsOf(interrupted)).toEqual(expected);
  });
});
