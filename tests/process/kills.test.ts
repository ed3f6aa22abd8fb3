import { describe, expect, it } from 'vitest';
import { ENGINES, POSTGRES_URL } from '../harness/databases';
import { emptyDatabase, serve } from './processes';
import { expectKept, firstAdminOf, movedTo, startWriting } from './writing';

const KILLS = Number(process.env.TEST_KILLS ?? 3);

for (const engine of ENGINES) {
  describe.skipIf(engine === 'postgres' && !POSTGRES_URL)(`kill -9 (${engine})`, () => {
    const timeout = 300_000 + KILLS * 60_000;
    it(`loses no acknowledged write, ${KILLS} times over`, { timeout }, async () => {
      const database = await emptyDatabase(engine);
      let { server, url } = await serve(database);
      const { admin, companyUuid } = await firstAdminOf(server);
      const rounds = [];
      for (let kill = 0; kill < KILLS; kill += 1) {
        const writing = startWriting(movedTo(url, admin), companyUuid);
        await writing.progress(10 + ((kill * 7) % 30));
        expect(await server.stop('SIGKILL')).toEqual({ code: null, signal: 'SIGKILL' });
        await writing.stop();
        // Requests were in flight, and nothing else went wrong.
        expect([...writing.refusals]).toEqual(['no answer']);
        rounds.push(writing.acknowledged);
        ({ server, url } = await serve(database));
      }
      for (const acknowledged of rounds) await expectKept(movedTo(url, admin), acknowledged);
    });
  });
}
