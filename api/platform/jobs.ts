import { setTimeout } from 'node:timers/promises';
import { CompiledQuery } from 'kysely';
import PgBoss from 'pg-boss';
import type { Logger } from 'pino';
import type { JobName, Transact } from './access/scope';
import type { Database, Db } from './database/database';
import type { Outbound } from './outbound/outbound';
import type { Settings } from './settings';
import type { Storage } from './storage/storage';
import { watchWaitingJobs } from './waiting-jobs';

interface Facilities {
  settings: Settings;
  transact: Transact;
  outbound: Outbound;
  storage: Storage;
}

export interface JobContext extends Facilities {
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
  /** How many one process runs at a time. One unless given. */
  concurrency?: number;
  run(context: JobContext, data: Data): Promise<void>;
}

const RETRIES = 3;
/** Long enough for staff to see a failure, and to retry it. */
const FAILED_KEPT_SECONDS = 7 * 86_400;
const STOP_WITHIN_MS = 10_000;
/** A worker is woken for each job. This is how long it sleeps otherwise. */
const UNWOKEN_SECONDS = 600;

export class JobQueue {
  private readonly boss: PgBoss;
  private readonly workers = new Map<string, string[]>();
  private readonly shutdown = new AbortController();
  /** The ids of the jobs that were started, until their outcome is stored. */
  private readonly unsettled = new Set<unknown>();
  private statementsInFlight = 0;

  constructor(
    private readonly database: Database,
    private readonly log: Logger,
  ) {
    this.boss = new PgBoss({
      db: { executeSql: (text, values) => this.executeSql(text, values) },
      archiveFailedAfterSeconds: FAILED_KEPT_SECONDS,
    });
    this.boss.on('error', (error) => log.error({ err: error }, 'Job queue error'));
  }

  private async executeSql(text: string, values: unknown[] = []): Promise<{ rows: unknown[] }> {
    const settled = values.flat().find((value) => this.unsettled.has(value));
    this.statementsInFlight += 1;
    try {
      return await this.database.pool.query(text, values);
    } catch (error) {
      // pg-boss stores an outcome without awaiting it, so a rejection here would end the process.
      if (!settled) throw error;
      this.log.error({ err: error }, "A job's outcome was lost: it runs again after its deadline");
      return { rows: [{ count: 0 }] };
    } finally {
      this.statementsInFlight -= 1;
      this.unsettled.delete(settled);
    }
  }

  async start(): Promise<void> {
    await this.boss.start();
    if (this.database.isEmbedded) await this.releaseOrphans();
  }

  /** No other process shares the embedded database, so an active job's worker has crashed. */
  private async releaseOrphans(): Promise<void> {
    const { rows } = await this.database.pool.query<{ name: string; id: string }>(
      `select name, id from pgboss.job where state = 'active'`,
    );
    for (const { name, id } of rows) await this.boss.fail(name, id);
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
    for (const worker of this.workers.get(name) ?? []) this.boss.notifyWorker(worker);
  }

  async work(jobs: readonly Job[], facilities: Facilities): Promise<void> {
    for (const job of jobs) {
      const options = { includeMetadata: true as const, pollingIntervalSeconds: UNWOKEN_SECONDS };
      const workers = Array.from({ length: job.concurrency ?? 1 }, () =>
        this.boss.work(job.name, options, async ([queued]) => {
          if (queued) await this.run(job, queued, facilities);
        }),
      );
      this.workers.set(job.name, await Promise.all(workers));
    }
    watchWaitingJobs(this.database, this.log, this.shutdown.signal, (name) => this.wake(name));
  }

  private async run(
    job: Job,
    queued: PgBoss.JobWithMetadata<unknown>,
    facilities: Facilities,
  ): Promise<void> {
    this.unsettled.add(queued.id);
    const deadline = AbortSignal.timeout(job.deadlineSeconds * 1000);
    const context = {
      ...facilities,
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
    const deadline = Date.now() + STOP_WITHIN_MS;
    await this.boss.stop({ timeout: STOP_WITHIN_MS });
    // pg-boss waits neither for a job that it is still fetching, nor for an outcome to be stored.
    do await setTimeout(10);
    while (this.statementsInFlight + this.unsettled.size > 0 && Date.now() < deadline);
  }
}
