import type { Updateable } from 'kysely';
import { jobActor } from '../../platform/access/actor';
import type { Scope } from '../../platform/access/scope';
import type { Tables } from '../../platform/database/tables';
import type { InScope } from '../../platform/http/route';
import type { Job, JobContext } from '../../platform/jobs';
import { hasFailed } from '../../platform/outbound/failure';
import { reportingEvery } from '../../platform/progress';
import { now } from '../../platform/time';
import { beginCheck, endCheck } from '../checks/controls';
import { recordPluginRuns } from '../plugins/runs';
import { loadBriefing, LOGO_PLUGIN, type Briefing } from './briefing';
import { LOOK_ALIKE_CHECK } from './risks';
import { candidatesFor, emptyTally, searchAmong, type Tally } from './search';
import { lookAlikeSearch, obstacleToSearch, watchedDomains, type SearchRequest } from './searches';

const DEADLINE_SECONDS = 3600;
const HEARTBEAT_MS = 1000;

/** False once the search has ended, or has been handed to another job. */
async function saveSearch(
  { db }: Scope,
  { companyUuid, domain, requestedAt }: SearchRequest,
  { candidates, resolved, unknown, registered, examined }: Tally,
  change: Updateable<Tables['look_alike_searches']> = {},
): Promise<boolean> {
  const { numUpdatedRows } = await db
    .updateTable('look_alike_searches')
    .set({
      candidates,
      resolved,
      unknown,
      registered,
      examined,
      status: 'running',
      heartbeat_at: now(),
      ...change,
    })
    .where('company_uuid', '=', companyUuid)
    .where('domain', '=', domain)
    .where('requested_at', '=', requestedAt)
    .where('finished_at', 'is', null)
    .executeTakeFirst();
  return numUpdatedRows > 0;
}

function gapsIn({ unknown, unread, registered, examined }: Tally): string | null {
  const gaps = [
    unknown > 0 && `Names that DNS failed for: ${unknown.toLocaleString('en')}.`,
    unread > 0 && `Sites that could not be read: ${unread}.`,
    registered > examined &&
      `Left for the next search, as one examines at most ${examined}: ${registered - examined}.`,
  ];
  return gaps.filter(Boolean).join(' ') || null;
}

/** Ends a search, and enters it in the records of its checks and plugins. */
export async function finishSearch(
  scope: Scope,
  request: SearchRequest,
  tally: Tally,
  {
    failure,
    durationMs,
    hasLogos,
  }: { failure: string | null; durationMs: number; hasLogos: boolean },
): Promise<void> {
  const { companyUuid, domain: subject } = request;
  const note = failure ?? gapsIn(tally);
  const ending = { status: failure ? 'failed' : 'complete', note, finished_at: now() } as const;
  if (!(await saveSearch(scope, request, tally, ending))) return;
  const unfailed = note ? 'partial' : 'complete';
  const result = { outcome: failure ? 'failed' : unfailed, note } as const;
  const run = { ...result, subject, durationMs };
  await endCheck(scope, companyUuid, 'look_alikes', result);
  await endCheck(
    scope,
    companyUuid,
    'logo_search',
    hasLogos ? result : { outcome: 'skipped', note: 'There is no brand image to look for.' },
  );
  await recordPluginRuns(scope, companyUuid, [
    { ...run, pluginKey: LOOK_ALIKE_CHECK, found: tally.registered },
    ...(hasLogos ? [{ ...run, pluginKey: LOGO_PLUGIN, found: tally.logoMatches }] : []),
  ]);
}

async function whyNot(
  scope: Scope,
  { companyUuid, domain }: SearchRequest,
): Promise<string | null> {
  const isWatched = (await watchedDomains(scope, companyUuid)).includes(domain);
  return isWatched ? obstacleToSearch(scope, companyUuid) : `${domain} is no longer in scope.`;
}

async function begin(scope: Scope, request: SearchRequest): Promise<Briefing | undefined> {
  const { companyUuid, domain } = request;
  const note = await whyNot(scope, request);
  const refusal = note ? ({ status: 'failed', note, finished_at: now() } as const) : {};
  if (!(await saveSearch(scope, request, emptyTally(), refusal)) || note) return undefined;
  await beginCheck(scope, companyUuid, 'look_alikes', 900);
  return loadBriefing(scope, companyUuid, domain);
}

async function run(context: JobContext, request: SearchRequest): Promise<void> {
  const inScope: InScope = (work) => context.transact(jobActor(request.companyUuid), work);
  const briefing = await inScope((scope) => begin(scope, request));
  if (!briefing) return;
  const startedAt = Date.now();
  const tally = emptyTally();
  const over = new AbortController();
  const signal = AbortSignal.any([context.signal, over.signal]);
  let failure: string | null = null;
  const beat = async (scope: Scope): Promise<void> => {
    failure ??= (await saveSearch(scope, request, tally))
      ? await whyNot(scope, request)
      : 'It was begun again.';
    if (failure) over.abort();
  };
  try {
    await reportingEvery(
      HEARTBEAT_MS,
      () => inScope(beat),
      () => searchAmong({ ...context, signal }, briefing, candidatesFor(briefing), tally),
    );
  } catch (error) {
    if (hasFailed(error)) failure = error.message;
    else if (!over.signal.aborted) {
      if (!context.isLastAttempt) throw error;
      context.log.error({ err: error }, 'A search for look-alikes failed');
      failure = 'The search could not go on. The server log has the cause.';
    }
  } finally {
    over.abort();
  }
  const hasLogos = Boolean(briefing.logos?.length);
  await inScope((scope) =>
    finishSearch(scope, request, tally, { failure, hasLogos, durationMs: Date.now() - startedAt }),
  );
}

export const searchJob: Job<SearchRequest> = {
  ...lookAlikeSearch,
  concurrency: 2,
  deadlineSeconds: DEADLINE_SECONDS,
  run,
};

/** Looks at one known look-alike again. It answers with why it could not, if so. */
export async function retestLookAlike(
  context: JobContext,
  companyUuid: string,
  domain: string,
): Promise<string | undefined> {
  const planned = await context.transact(jobActor(companyUuid), async (scope) => {
    const known = await scope.db
      .selectFrom('look_alikes')
      .select(['original', 'kind', 'is_claimed'])
      .where('company_uuid', '=', companyUuid)
      .where('domain', '=', domain)
      .executeTakeFirstOrThrow();
    if (known.is_claimed) return `${domain} is marked as yours.`;
    const obstacle = await obstacleToSearch(scope, companyUuid);
    return (
      obstacle ?? {
        kind: known.kind,
        briefing: await loadBriefing(scope, companyUuid, known.original),
      }
    );
  });
  if (typeof planned === 'string') return planned;
  try {
    await searchAmong(context, planned.briefing, [{ domain, kind: planned.kind }], emptyTally());
    return undefined;
  } catch (error) {
    if (hasFailed(error)) return error.message;
    throw error;
  }
}
