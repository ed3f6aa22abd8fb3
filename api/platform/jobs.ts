import { setTimeout } from 'node:timers/promises';
import { CompiledQuery } from 'kysely';
import PgBoss from 'pg-boss';
import type { Logger } from 'pino';
import { z } from 'zod';
import { onRequest, type JobName, type Transact } from './access/scope';
import type { Database, Db } from './database/database';
import { queryPatiently } from './database/patience';
import type { Outbound } from './outbound/outbound';
import type { Settings } from './settings/settings';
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

export interface Attempt {
  job: string;
  outcome: 'completed' | 'failed' | 'handed_back';
  seconds: number;
}

const traced = z.object({ requestId: z.string() });

/** pg-boss's own queue, through which it starts the scheduled jobs. */
const CRON_QUEUE = '__pgboss__send-it';
const RETRIES = 3;
/** pg-boss asks its own queue for work several times in this long. */
const STALLED_AFTER_MS = 60_000;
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
  private answeredAt = 0;
  private readonly listeners: ((attempt: Attempt) => void)[] = [];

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
    const isOutcome = settled || (values[0] === CRON_QUEUE && Array.isArray(values[1]));
    this.statementsInFlight += 1;
    try {
      // An outcome waits for the database: a job that stays active runs again only at its deadline.
      if (isOutcome) return await queryPatiently(this.database, text, values, this.shutdown.signal);
      const result = await this.database.pool.query(text, values);
      this.answeredAt = Date.now();
      return result;
    } catch (error) {
      // pg-boss stores an outcome without awaiting it, so a rejection here would end the process.
      if (!isOutcome) throw error;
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
    const schedules = await this.boss.getSchedules();
    for (const { name, deadlineSeconds, cron } of jobs) {
      await this.boss.createQueue(name, {
        name,
        expireInSeconds: deadlineSeconds,
        retryLimit: RETRIES,
        retryDelay: 2,
        retryBackoff: true,
      });
      const isScheduled = schedules.some((known) => known.name === name && known.cron === cron);
      if (cron && !isScheduled) await this.boss.schedule(name, cron);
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

  /** Whether this process takes jobs, and the queue has answered it lately. */
  isWorking(): boolean {
    return this.workers.size > 0 && Date.now() - this.answeredAt < STALLED_AFTER_MS;
  }

  onAttempt(listener: (attempt: Attempt) => void): void {
    this.listeners.push(listener);
  }

  /** Being stopped is not the job's fault, so the attempt does not count. */
  private async handBack({ name, id }: PgBoss.Job<unknown>): Promise<void> {
    await this.database.pool
      .query(
        `update pgboss.job set retry_count = retry_count - 1 where name = $1 and id = $2 and state = 'active'`,
        [name, id],
      )
      .catch((error: unknown) => this.log.warn({ err: error }, 'A stopped job lost an attempt'));
  }

  private async run(
    job: Job,
    queued: PgBoss.JobWithMetadata<unknown>,
    facilities: Facilities,
  ): Promise<void> {
    this.unsettled.add(queued.id);
    const deadline = AbortSignal.timeout(job.deadlineSeconds * 1000);
    // What no request caused is followed by the id of its first job.
    const reqId = traced.safeParse(queued.data).data?.requestId ?? queued.id;
    const log = this.log.child({ reqId, job: job.name, jobId: queued.id });
    const context = {
      ...facilities,
      transact: onRequest(facilities.transact, reqId),
      database: this.database,
      log,
      signal: AbortSignal.any([this.shutdown.signal, deadline]),
      isLastAttempt: queued.retryCount >= RETRIES,
    };
    const began = performance.now();
    let outcome: Attempt['outcome'] = 'completed';
    try {
      await job.run(context, job.parse(queued.data));
    } catch (error) {
      outcome = this.shutdown.signal.aborted ? 'handed_back' : 'failed';
      if (outcome === 'failed') log.error({ err: error }, 'Job failed');
      else await this.handBack(queued);
      throw error;
    } finally {
      const seconds = Math.round(performance.now() - began) / 1000;
      const level = job.cron && outcome === 'completed' ? 'debug' : 'info';
      log[level]({ outcome, attempt: queued.retryCount + 1, seconds }, 'Job ended');
      for (const listener of this.listeners) listener({ job: job.name, outcome, seconds });
      this.wake(job.name);
    }
  }

  /** Takes no more jobs, and waits for those that are running, for no longer than this. */
  async finishWithin(ms: number): Promise<void> {
    const deadline = Date.now() + ms;
    const names = [...this.workers.keys()];
    this.workers.clear();
    for (const name of names) await this.boss.offWork(name);
    while (this.unsettled.size > 0 && Date.now() < deadline) await setTimeout(20);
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
