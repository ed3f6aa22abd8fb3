import type { Check } from '../../checks/engine/check';
import { TaskPool } from '../../checks/engine/pool';
import { jobActor, SYSTEM } from '../../platform/access/actor';
import type { InScope } from '../../platform/http/route';
import type { Job, JobContext } from '../../platform/jobs';
import { loadScopeRules } from '../inventory/rules';
import { loadDone, loadLastRuns } from './progress';
import { Rota } from './rota';
import { endScan, queueNextTurn, scanTurn, type Turn } from './service';
import { noteSourceUse, refreshRanges } from './source-use';
import { holdTurn, takeStep } from './steps';

export interface Pace {
  /** Scans that one process works on at a time. */
  workers: number;
  /** How long a scan keeps its worker while another company's waits. */
  fairShareMs: number;
}

const USUAL_PACE: Pace = { workers: 3, fairShareMs: 15_000 };
const LONGEST_TURN_MS = 300_000;
const TICK_MS = 1000;
/** Storing waits this many times as long as it last took, so a large inventory is mostly checked. */
const REST_AFTER_STORING = 4;

async function isAnotherWaiting({ transact }: JobContext): Promise<boolean> {
  const waiting = await transact(SYSTEM, ({ db }) =>
    db
      .selectFrom('scans')
      .select('uuid')
      .where('finished_at', 'is', null)
      .where('heartbeat_at', 'is', null)
      .limit(1)
      .execute(),
  );
  return waiting.length > 0;
}

/** Works on a scan until it is over or it is another's turn. True when there is more to do. */
async function workOn(
  context: JobContext,
  turn: Turn,
  checks: readonly Check[],
  pace: Pace,
): Promise<boolean> {
  const { settings, outbound, signal, log } = context;
  const inScope: InScope = (work) => context.transact(jobActor(turn.companyUuid), work);
  const createdAt = await inScope((scope) => holdTurn(scope, turn));
  if (!createdAt) return false;
  await refreshRanges(context, createdAt);
  const done = await inScope((scope) => loadDone(scope, turn.scanUuid));
  const rota = new Rota(await inScope((scope) => loadLastRuns(scope, turn.companyUuid)));
  const first = await inScope((scope) =>
    takeStep(scope, turn, { checks, settings, done, rota, finished: [] }),
  );
  if (!first) return false;

  let { rules } = first;
  const pool = new TaskPool({
    outbound,
    settings,
    signal,
    rules: () => rules,
    onFault: (error) => log.error({ err: error }, 'A check has a fault'),
  });
  const startedAt = Date.now();
  let storeAt = 0;
  let isYielding = false;
  pool.assign(first.tasks);
  for (;;) {
    await pool.settle(TICK_MS);
    signal.throwIfAborted();
    const age = Date.now() - startedAt;
    isYielding ||=
      age > LONGEST_TURN_MS || (age >= pace.fairShareMs && (await isAnotherWaiting(context)));
    if (isYielding) pool.assign([]);

    if (!pool.isIdle && (!pool.hasResults || Date.now() < storeAt)) {
      const current = await inScope(
        async (scope) => (await holdTurn(scope, turn)) && loadScopeRules(scope, turn.companyUuid),
      );
      if (!current) return false;
      if (current.version === rules.version) continue;
      rules = current;
    }
    const storingSince = Date.now();
    const finished = pool.collect();
    const next = await inScope((scope) =>
      takeStep(scope, turn, { checks, settings, done, rota, finished }),
    );
    storeAt = Date.now() + (Date.now() - storingSince) * REST_AFTER_STORING;
    await noteSourceUse(context, finished);
    if (!next) return false;
    rules = next.rules;
    pool.keepOnly(next.tasks);
    if (!isYielding) pool.assign(next.tasks);
    else if (pool.isIdle && !pool.hasResults) return true;
  }
}

/** A scan is worked in turns, each a job that queues the next behind every other company's. */
export function scanJob(checks: readonly Check[], pace = USUAL_PACE): Job<Turn> {
  return {
    ...scanTurn,
    concurrency: pace.workers,
    deadlineSeconds: 1800,
    async run(context, turn) {
      const over = new AbortController();
      const signal = AbortSignal.any([context.signal, over.signal]);
      const inScope: InScope = (work) => context.transact(jobActor(turn.companyUuid), work);
      let hasMore = true;
      try {
        hasMore = await workOn({ ...context, signal }, turn, checks, pace);
      } catch (error) {
        // At shutdown the next turn is queued below, for whichever worker runs next.
        if (!context.signal.aborted) {
          const ending = {
            status: 'failed',
            error: 'The scan could not go on. The server log has the cause.',
          } as const;
          if (context.isLastAttempt)
            await inScope((scope) => endScan(scope, turn.scanUuid, ending));
          throw error;
        }
      } finally {
        over.abort();
      }
      if (hasMore)
        await inScope(
          async (scope) => (await holdTurn(scope, turn)) && queueNextTurn(scope, turn.scanUuid),
        );
    },
  };
}
