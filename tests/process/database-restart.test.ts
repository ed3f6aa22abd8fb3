import { join } from 'node:path';
import { describe, expect, it, onTestFinished } from 'vitest';
import { query } from '../contract/support/backups';
import { dataOf, outcomeOf, totalOf } from '../contract/support/replies';
import { nucleiFile } from '../contract/support/scan-files';
import { POSTGRES_PROGRAMS, startPostgres } from '../lab/postgres';
import { emptyDatabase, parapet, serve } from './processes';
import { expectKept, firstAdminOf, PATIENTLY, startWriting } from './writing';

const SIZE = 3000;
const FILE = nucleiFile(
  Array.from({ length: SIZE }, (_, index) => ({
    name: `Flaw ${index % 40}`,
    host: `host-${Math.floor(index / 40)}.restart.example`,
  })),
);

if (!POSTGRES_PROGRAMS) console.log('The restart test is skipped: it needs initdb and postgres.');

describe.skipIf(!POSTGRES_PROGRAMS)('a PostgreSQL of its own', () => {
  it('may crash and restart under writes and an import, and then be restored over', async () => {
    const postgres = await startPostgres();
    onTestFinished(postgres.remove);
    const variables = { ...(await emptyDatabase()), DATABASE_URL: postgres.url };
    const { server } = await serve(variables);
    const { admin, companyUuid } = await firstAdminOf(server);
    const { uuid } = await dataOf(admin.upload('/v1/imports', FILE, { company_uuid: companyUuid }));
    const imported = () => admin.read(`/v1/imports/${uuid}`);
    await expect
      .poll(imported, { ...PATIENTLY, interval: 10 })
      .toMatchObject({ status: 'running' });

    const writing = startWriting(admin, companyUuid);
    onTestFinished(writing.stop);
    for (const mode of ['immediate', 'fast'] as const) {
      await writing.progress(3);
      await postgres.stop(mode);
      expect(await outcomeOf(admin.get('/v1/tags'))).toBe('503 DATABASE_UNAVAILABLE');
      expect((await admin.graphql('{ viewer { email } }')).errors).toMatchObject([
        { message: expect.stringContaining('The database does not answer') },
      ]);
      expect((await admin.get('/readyz')).status).toBe(503);
      expect((await admin.get('/healthz')).status).toBe(200);
      await postgres.start();
    }
    await writing.progress(3);
    await writing.stop();
    expect([...writing.refusals]).toEqual(['503 DATABASE_UNAVAILABLE']);
    expect((await admin.get('/readyz')).status).toBe(200);
    await expectKept(admin, writing.acknowledged);
    await expect.poll(imported, PATIENTLY).toMatchObject({ status: 'complete', created: SIZE });
    expect(await totalOf(admin, '/v1/risks?search=restart.example')).toBe(SIZE);
    expect(server.stdout).not.toContain('outcome was lost');

    // Here, because a restore takes thousands of locks, and this server has the default number.
    const file = join(variables.DATA_DIR, 'backup.tar.gz');
    expect(await parapet(['backup', file], variables).result()).toMatchObject({ code: 0 });
    expect(await server.stop()).toEqual({ code: 0, signal: null });
    await query(variables, 'delete from tags');
    const replaced = await parapet(['restore', file, '--replace'], variables).result();
    expect(replaced).toMatchObject({ code: 0, stderr: '' });
    expect((await query(variables, 'select from tags')).length).toBeGreaterThan(9);
  });
});
