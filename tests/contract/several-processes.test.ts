import { setTimeout } from 'node:timers/promises';
import pg from 'pg';
import { pino } from 'pino';
import { expect, it, onTestFinished, vi } from 'vitest';
import { StreamCounts } from '../../api/features/change-feed/stream-counts';
import { SYSTEM } from '../../api/platform/access/actor';
import { Pacing } from '../../api/platform/outbound/pacing';
import { sharedTurns } from '../../api/platform/outbound/shared-turns';
import { openServices } from '../../api/platform/services';
import { Throttles } from '../../api/platform/throttles';
import { Client } from '../harness/client';
import { describeDemo } from '../harness/demo';
import { startTestServer } from '../harness/server';
import { rowsOf } from './support/accounts';
import { outcomeOf } from './support/replies';

const PATIENTLY = { timeout: 60_000 };
const silent = pino({ level: 'silent' });

describeDemo(
  'one of several processes',
  (demo) => {
    async function connect() {
      const client = new pg.Client(demo.services.settings.databaseUrl);
      await client.connect();
      onTestFinished(() => client.end());
      return client;
    }

    function startAnother(variables = {}) {
      const { databaseUrl, dataDir } = demo.services.settings;
      return startTestServer({ DATABASE_URL: databaseUrl, DATA_DIR: dataDir, ...variables });
    }

    /** A query that waits for a lock, and that needs another call to the API once it has that. */
    async function heldQuery(url: string) {
      const admin = await Client.signedIn(url, 'admin@acme.example');
      const locker = await connect();
      await locker.query('begin; lock table tags');
      const reply = admin.graphql(
        'mutation { a: tagCreate(input: { name: "First" }) { tag { name } } b: tagCreate(input: { name: "Second" }) { tag { name } } }',
      );
      const waiting = `select from pg_locks where not granted and relation = 'tags'::regclass`;
      await expect.poll(() => rowsOf(demo, waiting), PATIENTLY).not.toEqual([]);
      return { admin, reply, release: () => locker.query('rollback') };
    }

    it('finishes a query in flight when it stops, and begins no other', async () => {
      const server = await startAnother({ SHUTDOWN_TIMEOUT: '60' });
      const { admin, reply, release } = await heldQuery(server.url);
      const stopping = server.stop();
      expect(await outcomeOf(admin.get('/readyz'))).toBe('503 NOT_READY');
      await expect
        .poll(() => admin.graphql('{ __typename }'), PATIENTLY)
        .toMatchObject({ status: 503 });
      await release();
      expect((await reply).data).toEqual({
        a: { tag: { name: 'First' } },
        b: { tag: { name: 'Second' } },
      });
      await stopping;
    });

    it('cuts off a request that outlasts SHUTDOWN_TIMEOUT', async () => {
      const server = await startAnother({ SHUTDOWN_TIMEOUT: '1' });
      const { reply, release } = await heldQuery(server.url);
      const stopping = server.stop();
      await expect(reply).rejects.toThrow('fetch failed');
      await release();
      await stopping;
    });

    it('lets a short job finish, and hands a long one back with no attempt spent', async () => {
      const ran = [];
      const job = {
        name: 'tested',
        concurrency: 2,
        deadlineSeconds: 600,
        parse: (data) => data,
        async run({ signal }, { isLong }) {
          ran.push(isLong);
          await vi.waitUntil(() => ran.includes('stopping'), PATIENTLY);
          await setTimeout(isLong ? 600_000 : 0, undefined, { signal });
        },
      };
      const services = await openServices(demo.services.settings, silent, [job]);
      for (const isLong of [false, true])
        await services.transact(SYSTEM, (scope) => scope.enqueue(job, { isLong }));
      await services.startWorkers();
      await expect.poll(() => ran, PATIENTLY).toHaveLength(2);
      const finishing = services.queue.finishWithin(1000);
      ran.push('stopping');
      expect(services.queue.isWorking()).toBe(false);
      await finishing;
      await services.close();

      const jobs = () =>
        rowsOf(
          demo,
          `select state, retry_count from pgboss.job where name = 'tested' order by data::text`,
        );
      expect((await jobs()).map(({ state }) => state)).toEqual(['completed', 'retry']);
      const next = await openServices(demo.services.settings, silent, [
        { ...job, run: async () => {} },
      ]);
      onTestFinished(next.close);
      await next.startWorkers();
      await expect
        .poll(jobs, PATIENTLY)
        .toEqual(Array(2).fill({ state: 'completed', retry_count: 0 }));
    });

    it('shares a large limit a block at a time, and never passes it', async () => {
      const all = [1, 2, 3].map(() => new Throttles(demo.services.database.owner, silent));
      const counts = await Promise.all(
        Array.from({ length: 2400 }, (_, at) => all[at % 3].count('large', 2000)),
      );
      const allowed = counts.map(({ count }) => count).filter((count) => count <= 2000);
      expect([allowed.length, new Set(allowed).size]).toEqual([2000, 2000]);
    });

    it("counts the other processes' streams", async () => {
      const { uuid } = await demo.acmeUser.read('/v1/users/me');
      const other = new StreamCounts(demo.services.database);
      await other.tell(Array(20).fill(uuid));
      expect(await outcomeOf(demo.acmeUser.get('/v1/events'))).toBe('429 TOO_MANY_STREAMS');
      await other.tell([]);
      expect((await demo.acmeUser.get('/v1/events')).status).toBe(200);
      await expect.poll(() => other.elsewhere(uuid), PATIENTLY).toBe(0);
    });

    it('takes turns at a source with the others, and obeys a Retry-After that another was sent', async () => {
      const turns = sharedTurns(demo.services.database.owner, silent);
      const [one, other] = [new Pacing(turns), new Pacing(turns)];
      const { signal } = new AbortController();
      await one.awaitSharedTurn('source.example', 1 / 600, signal);
      expect((await turns.take('source.example', 1)).waitMs).toBeGreaterThan(300_000);
      one.hold('source.example', '3600');
      await expect
        .poll(async () => (await turns.take('source.example', 1)).heldMs, PATIENTLY)
        .toBeGreaterThan(0);
      await expect(other.awaitSharedTurn('source.example', 1, signal)).rejects.toThrow(
        'no more requests',
      );
    });

    it('is not ready on a database that takes no writes', async () => {
      const server = await startAnother({ LOG_LEVEL: 'silent' });
      onTestFinished(() => server.stop());
      const readOnly = (client) => void client.query('set default_transaction_read_only = on');
      server.services.database.pool.on('acquire', readOnly);
      expect((await new Client(server.url).get('/readyz')).body.message).toContain(
        'takes no writes',
      );
    });
  },
  ['postgres'],
);
