import { setTimeout } from 'node:timers/promises';
import type { FastifyInstance } from 'fastify';
import type { Dispatcher } from 'undici';
import { ApiError } from '../api/platform/errors';
import type { Services } from '../api/platform/services';
import manifest from '../package.json';

const ANSWER_WITHIN_MS = 5000;
const STORAGE_EVERY_MS = 10_000;

interface Check {
  name: 'database' | 'api' | 'jobs' | 'storage';
  complaint: string;
  /** Every process would fail it at once, and most of the product works without it. */
  isOptional?: boolean;
  passes(): Promise<boolean>;
}

export interface Report {
  /** Why it should get no traffic. Undefined when it should. */
  complaint: string | undefined;
  checks: Record<string, 'ok' | 'failing'>;
}

export function apiCheck(api: () => Dispatcher): Check {
  return {
    name: 'api',
    complaint: 'The API does not answer, or is not ready.',
    async passes() {
      const signal = AbortSignal.timeout(ANSWER_WITHIN_MS);
      const { statusCode, body } = await api().request({ method: 'GET', path: '/readyz', signal });
      await body.dump();
      return statusCode === 200;
    },
  };
}

export function serviceChecks(
  { database, queue, storage, settings }: Services,
  isWorker: boolean,
): Check[] {
  const checks: Check[] = [
    {
      name: 'database',
      complaint: 'The database does not answer, or takes no writes.',
      async passes() {
        const { rows } = await database.pool.query<{ transaction_read_only: string }>(
          'show transaction_read_only',
        );
        return rows[0]?.transaction_read_only === 'off';
      },
    },
  ];
  if (isWorker) {
    const passes = (): Promise<boolean> => Promise.resolve(queue.isWorking());
    checks.push({ name: 'jobs', complaint: 'This process is not taking jobs.', passes });
  }
  if (settings.s3) {
    // Anybody may ask, and a request to S3 costs money.
    let last = { at: 0, result: Promise.resolve(false) };
    const passes = (): Promise<boolean> => {
      if (Date.now() - last.at > STORAGE_EVERY_MS)
        last = { at: Date.now(), result: storage.list('diagnostics').then(() => true) };
      return last.result;
    };
    checks.push({
      name: 'storage',
      complaint: 'The file store does not answer.',
      isOptional: true,
      passes,
    });
  }
  return checks;
}

export class Readiness {
  isStopping = false;
  private checking: Promise<Report> | undefined;

  constructor(private readonly checks: readonly Check[]) {}

  /** Those who ask at the same time share one round of checks. */
  async report(): Promise<Report> {
    if (this.isStopping) return { complaint: 'This server is stopping.', checks: {} };
    return (this.checking ??= this.check().finally(() => (this.checking = undefined)));
  }

  private async check(): Promise<Report> {
    const tooLate = setTimeout(ANSWER_WITHIN_MS, false, { ref: false });
    const passed = await Promise.all(
      this.checks.map((check) => Promise.race([check.passes().catch(() => false), tooLate])),
    );
    return {
      complaint: this.checks.find(({ isOptional }, at) => !passed[at] && !isOptional)?.complaint,
      checks: Object.fromEntries(
        this.checks.map(({ name }, at) => [name, passed[at] ? 'ok' : 'failing']),
      ),
    };
  }
}

export function mountProbes(server: FastifyInstance, readiness: Readiness): void {
  // They are asked for every few seconds, which would bury the rest of the log.
  const quiet = server.log.level === 'info' ? { logLevel: 'warn' as const } : {};
  server.get('/healthz', quiet, () => ({ status: 'ok' }));
  server.get('/meta.json', (_request, reply) =>
    reply.header('cache-control', 'no-store').send({ version: manifest.version }),
  );
  server.get('/readyz', quiet, async (_request, reply) => {
    void reply.header('cache-control', 'no-store');
    const { complaint, checks } = await readiness.report();
    if (complaint) throw new ApiError(503, 'NOT_READY', complaint);
    return { status: Object.values(checks).includes('failing') ? 'degraded' : 'ok', checks };
  });
}
