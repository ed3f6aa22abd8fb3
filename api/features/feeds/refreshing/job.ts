import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { z } from 'zod';
import { FEED_KEYS, FEEDS } from '../../../feeds/adapters/adapters';
import { UnreadableFile } from '../../../importers/report';
import { SYSTEM } from '../../../platform/access/actor';
import type { Scope } from '../../../platform/access/scope';
import type { Job, JobContext } from '../../../platform/jobs';
import { hasFailed, OutboundFailure } from '../../../platform/outbound/failure';
import { reportingEvery } from '../../../platform/progress';
import { SOURCE_SETTINGS } from '../../../platform/settings/sources';
import { addDays, now } from '../../../platform/time';
import { enabledSources, noteOutcome } from '../../sources/use';
import { setState, settle, tidyAfter } from '../state';
import { expireIndicators, removeWithdrawn } from './pruning';
import { Pulling } from './pulling';

const HEARTBEAT_MS = 60_000;
const RETRY_MINUTES = 30;
export const MINUTES_A_DAY = 24 * 60;

const jobData = z.object({ feed: z.enum(FEED_KEYS), run: z.string() });
type Run = z.infer<typeof jobData>;

/** The feed was turned off, or a later run has taken over. */
class NoLongerWanted extends Error {}

/** Shows that the run is alive. Undefined when it is not the feed's current run. */
function beat({ db }: Scope, { feed, run }: Run): Promise<{ bookmark: unknown } | undefined> {
  return db
    .updateTable('feed_states')
    .set({ heartbeat_at: now() })
    .where('key', '=', feed)
    .where('run_uuid', '=', run)
    .returning('bookmark')
    .executeTakeFirst();
}

async function pullFeed(context: JobContext, run: Run, bookmark: unknown): Promise<void> {
  const { feed } = run;
  const { transact, settings } = context;
  if (FEEDS[feed].needsKey && !settings.sources[feed].key)
    throw new OutboundFailure('forbidden', `It needs a key. Set ${SOURCE_SETTINGS[feed].key}.`);
  const requireWanted = (): Promise<void> =>
    transact(SYSTEM, async (scope) => {
      if (!(await enabledSources(scope)).has(feed) || !(await beat(scope, run)))
        throw new NoLongerWanted();
    });
  const folder = await mkdtemp(join(tmpdir(), 'parapet-feed-'));
  const pulling = new Pulling(context, feed, bookmark, {
    saveTo: join(folder, 'reply'),
    requireWanted,
  });
  try {
    await FEEDS[feed].pull(pulling);
    const { listed } = pulling;
    if (listed?.size) await transact(SYSTEM, (scope) => removeWithdrawn(scope, feed, listed));
    await transact(SYSTEM, (scope) => expireIndicators(scope, feed));
  } finally {
    await rm(folder, { recursive: true, force: true });
    if (!context.signal.aborted) await tidyAfter(context.database, pulling.changes);
  }
}

/** Null stands for success, and undefined for a run that was called off. */
async function finish(scope: Scope, run: Run, failure: string | null | undefined): Promise<void> {
  const { feed } = run;
  await settle(scope, feed);
  if (!(await beat(scope, run))) return;
  if (failure === undefined) return setState(scope, feed, { run_uuid: null });
  const { everyMinutes } = FEEDS[feed];
  const wait = failure === null ? everyMinutes : Math.min(everyMinutes, RETRY_MINUTES);
  await noteOutcome(scope, feed, failure);
  await setState(scope, feed, {
    run_uuid: null,
    next_refresh_at: addDays(now(), wait / MINUTES_A_DAY),
    ...(failure === null && { loaded_at: now() }),
  });
}

/** What went wrong, in words for staff. Our own faults are thrown on, so that the job runs again. */
function failureOf(error: unknown, { isLastAttempt, log }: JobContext): string | undefined {
  if (error instanceof NoLongerWanted) return undefined;
  if (hasFailed(error)) return error.message;
  if (error instanceof UnreadableFile) return `The reply could not be used. ${error.message}`;
  if (!isLastAttempt) throw error;
  log.error({ err: error }, 'A feed could not be refreshed');
  return "The refresh stopped before its end. The server's log has the cause.";
}

export const refreshJob: Job<Run> = {
  name: 'feed-refresh',
  // The first reading of NVD is long, and must not hold up the list of exploited CVEs.
  deadlineSeconds: 4 * 3600,
  concurrency: 3,
  parse: (data) => jobData.parse(data),
  async run(context, run) {
    const stillRuns = (): ReturnType<typeof beat> =>
      context.transact(SYSTEM, (scope) => beat(scope, run));
    const state = await stillRuns();
    if (!state) return;
    const failure = await reportingEvery(HEARTBEAT_MS, stillRuns, () =>
      pullFeed(context, run, state.bookmark),
    ).then(
      () => null,
      (error: unknown) => failureOf(error, context),
    );
    await context.transact(SYSTEM, (scope) => finish(scope, run, failure));
  },
};
