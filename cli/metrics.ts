import { setTimeout } from 'node:timers/promises';
import Fastify, { type FastifyInstance } from 'fastify';
import { sql } from 'kysely';
import { collectDefaultMetrics, Gauge, Histogram, Registry } from 'prom-client';
import type { Services } from '../api/platform/services';
import { hashToken } from '../api/platform/tokens';
import manifest from '../package.json';
import type { Readiness } from './probes';
import type { Traffic } from './traffic';

// Every label's values are ours: no address, company, user or name of an operation is one.

const METHODS = ['GET', 'HEAD', 'POST', 'PUT', 'DELETE', 'OPTIONS'];
const QUEUE_WITHIN_MS = 3000;

interface Measured {
  role: string;
  server: FastifyInstance;
  traffic: Traffic;
  readiness: Readiness;
  services: Services | undefined;
}

type Reading = [label: string, value: number];

/** A gauge with one label, read at each scrape. */
function addGauge(
  registry: Registry,
  { name, help, label }: Record<'name' | 'help' | 'label', string>,
  read: () => Reading[] | Promise<Reading[]>,
): void {
  new Gauge({
    name: `parapet_${name}`,
    help,
    labelNames: [label],
    registers: [registry],
    async collect() {
      const readings = await read();
      this.reset();
      for (const [text, value] of readings) this.set({ [label]: text }, value);
    },
  });
}

function measureRequests(registry: Registry, { server, traffic }: Measured): void {
  const durations = new Histogram({
    name: 'parapet_http_request_duration_seconds',
    help: 'Time until an answer began.',
    labelNames: ['method', 'route', 'status'],
    buckets: [0.005, 0.025, 0.1, 0.25, 1, 2.5, 10],
    registers: [registry],
  });
  // Not when the reply ends, which for a stream is hours later.
  server.addHook('onSend', ({ method, routeOptions }, reply, _payload, done) => {
    const labels = {
      method: METHODS.includes(method) ? method : 'other',
      route: routeOptions.url ?? 'unknown',
      status: reply.statusCode,
    };
    durations.observe(labels, reply.elapsedTime / 1000);
    done();
  });
  const help = 'Requests in flight, and open streams.';
  addGauge(registry, { name: 'http_open', help, label: 'kind' }, () =>
    Object.entries(traffic.counts),
  );
}

const BACKLOG = {
  waiting: 'Jobs that are due and not yet taken, in the whole installation.',
  running: 'Jobs that are running, in the whole installation.',
  failed: 'Jobs that failed every attempt in the last 7 days, in the whole installation.',
  waited_seconds: 'How long the oldest job that is due has waited.',
};
type Backlog = { name: string } & Record<keyof typeof BACKLOG, number>;

async function backlogOf({ database }: Services): Promise<Backlog[]> {
  const isDue = sql`state < 'active' and start_after <= now()`;
  const { rows } = await sql<Backlog>`select queue.name,
      count(*) filter (where ${isDue}) as waiting,
      count(*) filter (where state = 'active') as running,
      count(*) filter (where state = 'failed') as failed,
      coalesce(extract(epoch from now() - min(start_after) filter (where ${isDue})), 0) as waited_seconds
    from pgboss.queue left join pgboss.job on job.name = queue.name and state <> 'completed'
    where not starts_with(queue.name, '__pgboss') group by 1`.execute(database.owner);
  return rows;
}

function measureServices(registry: Registry, services: Services): void {
  const durations = new Histogram({
    name: 'parapet_job_duration_seconds',
    help: 'Attempts at jobs in this process.',
    labelNames: ['queue', 'outcome'],
    buckets: [0.1, 1, 10, 60, 600],
    registers: [registry],
  });
  services.queue.onAttempt(({ job, outcome, seconds }) =>
    durations.observe({ queue: job, outcome }, seconds),
  );

  const { pool } = services.database;
  const help = "This process's database connections, and the callers that wait for one.";
  addGauge(registry, { name: 'database_connections', help, label: 'state' }, () => [
    ['busy', pool.totalCount - pool.idleCount],
    ['idle', pool.idleCount],
    ['waiting', pool.waitingCount],
  ]);

  // One query a scrape. Without the database these are left out, and the rest is still served.
  let reading: Promise<Backlog[]> | undefined;
  const read = (): Promise<Backlog[]> =>
    (reading ??= Promise.race([
      backlogOf(services).catch(() => []),
      setTimeout(QUEUE_WITHIN_MS, [], { ref: false }),
    ]).finally(() => (reading = undefined)));
  for (const column of ['waiting', 'running', 'failed', 'waited_seconds'] as const) {
    addGauge(
      registry,
      { name: `jobs_${column}`, help: BACKLOG[column], label: 'queue' },
      async () => (await read()).map((row): Reading => [row.name, row[column]]),
    );
  }
}

/** Starts measuring, and gives the server for /metrics. That has a port of its own, which no proxy for visitors reaches. */
export function metricsServer(measured: Measured, token: string | undefined): FastifyInstance {
  const { role, readiness, services } = measured;
  const registry = new Registry();
  registry.setDefaultLabels({ role });
  collectDefaultMetrics({ register: registry });
  addGauge(registry, { name: 'build_info', help: 'Always 1.', label: 'version' }, () => [
    [manifest.version, 1],
  ]);
  const help = 'Whether each check of /readyz passes. "all" is whether it answers 200.';
  addGauge(registry, { name: 'ready', help, label: 'check' }, async () => {
    const { complaint, checks } = await readiness.report();
    const each = Object.entries(checks).map(([name, state]): Reading => [
      name,
      Number(state === 'ok'),
    ]);
    return [['all', Number(!complaint)], ...each];
  });
  measureRequests(registry, measured);
  if (services) measureServices(registry, services);

  const server = Fastify({ forceCloseConnections: true });
  server.get('/metrics', async ({ headers }, reply) => {
    if (token && hashToken(headers.authorization ?? '') !== hashToken(`Bearer ${token}`))
      return reply
        .status(401)
        .header('www-authenticate', 'Bearer')
        .send('Send METRICS_TOKEN as a bearer token.\n');
    return reply.type(registry.contentType).send(await registry.metrics());
  });
  return server;
}
