import { pino } from 'pino';
import { describe, expect, inject, it, onTestFinished } from 'vitest';
import { SYSTEM } from '../../api/platform/access/actor';
import type { Job } from '../../api/platform/jobs';
import { openServices } from '../../api/platform/services';
import { readSettings } from '../../api/platform/settings/settings';
import { createDatabase, ENGINES, POSTGRES_URL } from '../harness/databases';
import { rowsOf } from './support/accounts';

const PATIENTLY = { timeout: 60_000 };
const JOBS = `select data, state from pgboss.job where name = 'tested'`;

for (const engine of ENGINES) {
  describe.skipIf(engine === 'postgres' && !POSTGRES_URL)(`the job queue (${engine})`, () => {
    async function queueWith(run: Job['run']) {
      const job: Job = { name: 'tested', deadlineSeconds: 600, parse: (data) => data, run };
      const database = await createDatabase(engine, inject('demoDatabases')[engine]);
      const logged: string[] = [];
      const log = pino({ level: 'error' }, { write: (line) => logged.push(line) });
      const open = () => openServices(readSettings(database.variables), log, [job]);
      const queue = {
        logged,
        services: await open(),
        enqueue: (data: object, then = () => {}) =>
          queue.services.transact(SYSTEM, (scope) => scope.enqueue(job, data).then(then)),
        async restart() {
          await queue.services.close();
          queue.services = await open();
        },
      };
      onTestFinished(() => queue.services.close().finally(database.drop));
      await queue.services.startWorkers();
      return queue;
    }

    it('has a job only if the transaction that queued it commits', async () => {
      const queue = await queueWith(async () => {});
      const refused = queue.enqueue({ kept: false }, () => {
        throw new Error('Changed its mind');
      });
      await expect(refused).rejects.toThrow('Changed its mind');
      await queue.enqueue({ kept: true });
      const expected = [{ data: { kept: true }, state: 'completed' }];
      await expect.poll(() => rowsOf(queue, JOBS), PATIENTLY).toEqual(expected);
    });

    it('releases a job that was being fetched when the server stopped', async () => {
      const queue = await queueWith(async ({ signal }) => signal.throwIfAborted());
      await queue.enqueue({});
      await queue.restart();
      const [{ state }] = await rowsOf(queue, JOBS);
      expect(['created', 'retry', 'completed']).toContain(state);
      expect(queue.logged).toEqual([]);
    });

    it('logs an outcome that cannot be stored, and does not crash', async () => {
      const queue = await queueWith(async ({ database }) => {
        await database.pool.query('alter table pgboss.job rename to mislaid');
      });
      await queue.enqueue({});
      await expect.poll(() => queue.logged.join(), PATIENTLY).toContain('outcome was lost');
    });

    it("does not crash either when the outcome is that of the scheduler's own job", async () => {
      const queue = await queueWith(async () => {});
      await rowsOf(
        queue,
        `alter table pgboss.job add check (state < 'completed') not valid;
        insert into pgboss.job (name, data) values ('__pgboss__send-it', '{"name": "tested"}')`,
      );
      const left = `select from pgboss.job where name = 'tested' and state = 'active'`;
      await expect.poll(() => rowsOf(queue, left), PATIENTLY).toHaveLength(1);
      const losses = () => queue.logged.filter((line) => line.includes('outcome was lost')).length;
      await expect.poll(losses, PATIENTLY).toBeGreaterThan(1);
    });
  });
}
