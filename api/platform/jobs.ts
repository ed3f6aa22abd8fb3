import { CompiledQuery } from 'kysely';
import PgBoss from 'pg-boss';
import type { Logger } from 'pino';
import type { JobName, Transact } from './access/scope';
import type { Database, Db } from './database/database';

export interface JobContext {
  transact: Transact;
  database: Database;
  log: Logger;
  /** Aborted at the deadline and at shutdown. A job checks it between its steps. */
  signal: AbortSignal;
  isLastAttempt: boolean;
}

/** Background work. It must be idempotent: after a crash or an error it runs again. */
export interface Job<Data = unknown> extends JobName<Data> {
  deadlineSeconds: number;
  /** In UTC. */
  cron?: string;
  run(context: JobContext, data: Data): Promise<void>;
}

const RETRIES = 3;

export class JobQueue {
  private readonly boss: PgBoss;
  private readonly workers = new Map<string, string>();
  private readonly shutdown = new AbortController();

  constructor(
    private readonly database: Database,
    private readonly log: Logger,
  ) {
    this.boss = new PgBoss({
      db: { executeSql: (text, values) => database.pool.query(text, values) },
    });
    this.boss.on('error', (error) => log.error({ err: error }, 'Job queue error'));
  }

  async start(): Promise<void> {
    await this.boss.start();
  }

  async declare(jobs: readonly Job[]): Promise<void> {
    for (const { name, deadlineSeconds, cron } of jobs) {
      await this.boss.createQueue(name, {
        name,
        expireInSeconds: deadlineSeconds,
        retryLimit: RETRIES,
        retryDelay: 2,
        retryBackoff: true,
      });
      if (cron) await this.boss.schedule(name, cron);
    }
  }

  async send(db: Db, name: string, data: object): Promise<void> {
    const executeSql = (text: string, values: unknown[]): Promise<{ rows: unknown[] }> =>
      db.executeQuery(CompiledQuery.raw(text, values));
    const id = await this.boss.send(name, data, { db: { executeSql } });
    if (!id) throw new Error(`The job "${name}" is not declared.`);
  }

  /** Spares this process's worker the wait for its next poll. */
  wake(name: string): void {
    const worker = this.workers.get(name);
    if (worker) this.boss.notifyWorker(worker);
  }

  async work(jobs: readonly Job[], transact: Transact): Promise<void> {
    for (const job of jobs) {
      const options = { includeMetadata: true as const, pollingIntervalSeconds: job.cron ? 30 : 1 };
      const worker = await this.boss.work(job.name, options, async ([queued]) => {
        if (queued) await this.run(job, queued, transact);
      });
      this.workers.set(job.name, worker);
    }
  }

  private async run(
    job: Job,
    queued: PgBoss.JobWithMetadata<unknown>,
    transact: Transact,
  ): Promise<void> {
    const deadline = AbortSignal.timeout(job.deadlineSeconds * 1000);
    const context = {
      transact,
      database: this.database,
      log: this.log,
      signal: AbortSignal.any([this.shutdown.signal, deadline]),
      isLastAttempt: queued.retryCount >= RETRIES,
    };
    try {
      await job.run(context, job.parse(queued.data));
    } catch (error) {
      if (!this.shutdown.signal.aborted)
        this.log.error({ err: error, job: job.name }, 'Job failed');
      throw error;
    } finally {
      this.wake(job.name);
    }
  }

  async stop(): Promise<void> {
    this.shutdown.abort();
    await this.boss.stop({ timeout: 10_000 });
  }
}
