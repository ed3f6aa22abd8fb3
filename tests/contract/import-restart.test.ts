import { pino } from 'pino';
import { describe, expect, inject, it, onTestFinished } from 'vitest';
import { openApi } from '../../api/api';
import { lockInventory } from '../../api/features/assets/service';
import { SYSTEM } from '../../api/platform/access/actor';
import { readSettings } from '../../api/platform/settings/settings';
import type { RunningServer } from '../../cli/server';
import { Client } from '../harness/client';
import { createDatabase, ENGINES, POSTGRES_URL } from '../harness/databases';
import { startTestServer } from '../harness/server';
import { rowsOf } from './support/accounts';
import { dataOf, totalOf } from './support/replies';
import { nucleiFile } from './support/scan-files';

const SIZE = 3000;
const FILE = nucleiFile(
  Array.from({ length: SIZE }, (_, index) => ({
    name: `Flaw ${index % 40}`,
    host: `host-${Math.floor(index / 40)}.restart.example`,
  })),
);
const PATIENTLY = { timeout: 100_000, interval: 20 };

/** Holds the import at its next step until the stop reaches the workers, however long that takes. */
async function stopMidway(server: RunningServer, companyUuid: string) {
  const { services } = server;
  const { close } = services;
  let stopped: Promise<void>;
  await services.transact(SYSTEM, async (scope) => {
    await lockInventory(scope, companyUuid);
    await new Promise<void>((release) => {
      services.close = () => {
        release();
        return close();
      };
      stopped = server.stop();
    });
  });
  await stopped;
}

for (const engine of ENGINES) {
  describe.skipIf(engine === 'postgres' && !POSTGRES_URL)(
    `an interrupted import (${engine})`,
    () => {
      // On PostgreSQL another process may own an active job, so there it waits for its deadline.
      const endings = engine === 'pglite' ? ['a stop', 'a crash'] : ['a stop'];
      it.each(endings)('finishes after %s and a restart, with exact counts', async (ending) => {
        const database = await createDatabase(engine, inject('demoDatabases')[engine]);
        let server = await startTestServer(database.variables);
        onTestFinished(() => server.stop().finally(database.drop));
        const signIn = () => Client.signedIn(server.url, 'admin@globex.example');
        const { uuid, company_uuid: companyUuid } = await dataOf(
          (await signIn()).upload('/v1/imports', FILE),
        );
        const created = async () =>
          (await rowsOf(server, 'select created from imports where uuid = $1', [uuid]))[0].created;
        await expect.poll(created, PATIENTLY).toBeGreaterThan(0);
        await stopMidway(server, companyUuid);

        // Opened without workers, to see that the stop really came in the middle.
        const stopped = await openApi(readSettings(database.variables), pino({ level: 'error' }));
        const [partial] = await rowsOf(
          { services: stopped },
          'select status, created from imports where uuid = $1',
          [uuid],
        );
        if (ending === 'a crash') {
          // What a killed process leaves: its transaction is undone, and its job was never released.
          await rowsOf(
            { services: stopped },
            `update pgboss.job set state = 'active' where name = 'import'`,
          );
        }
        await stopped.close();
        expect(partial.status).toBe('running');
        expect(partial.created).toBeLessThan(SIZE);

        server = await startTestServer(database.variables);
        const admin = await signIn();
        const read = () => admin.read(`/v1/imports/${uuid}`);
        await expect.poll(async () => (await read()).status, PATIENTLY).toBe('complete');
        expect(await read()).toMatchObject({ created: SIZE, updated: 0, unchanged: 0 });
        expect(await totalOf(admin, '/v1/risks?search=restart.example')).toBe(SIZE);
        expect(await totalOf(admin, '/v1/risks?name=Flaw 7')).toBe(SIZE / 40);
        expect(await rowsOf(server, 'select from import_steps')).toEqual([]);
      });
    },
  );
}
