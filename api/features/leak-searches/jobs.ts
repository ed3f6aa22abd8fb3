import { z } from 'zod';
import { jobActor, SYSTEM } from '../../platform/access/actor';
import type { Scope } from '../../platform/access/scope';
import { chunksOf } from '../../platform/chunks';
import { isAnyOf } from '../../platform/database/database';
import type { Job, JobContext } from '../../platform/jobs';
import type { OutboundFailure } from '../../platform/outbound/failure';
import type { Settings } from '../../platform/settings/settings';
import { now } from '../../platform/time';
import { beginCheck, endCheck } from '../checks/controls';
import { recordPluginRuns, type PluginRun } from '../plugins/runs';
import { OBSTACLE, obstacleTo } from '../scans/service';
import { combinedResult } from './outcomes';
import { LEAK_CHECKS, type LeakCheck } from './plugins';
import { endsRound, searchTarget } from './search';
import { dueTargets, isRunnable, standingsOf, type Standing } from './targets';

/** A provider then gives way to other companies. The schedule comes back for what is left. */
const TURN_MS = 120_000;
const DEADLINE_SECONDS = 1800;

const request = z.object({ companyUuid: z.string(), check: z.enum(LEAK_CHECKS) });
type Request = z.infer<typeof request>;

async function takeTurn(
  context: JobContext,
  companyUuid: string,
  standing: Standing,
): Promise<PluginRun[]> {
  const endsAt = Date.now() + TURN_MS;
  const runs: PluginRun[] = [];
  let refusal: OutboundFailure | undefined;
  for (const targets of chunksOf(
    dueTargets(standing),
    Number(standing.controls.settings.concurrency),
  )) {
    if (Date.now() > endsAt) break;
    const searched = await Promise.all(
      targets.map((target) => searchTarget(context, companyUuid, standing, target, refusal)),
    );
    runs.push(...searched.map(({ run }) => run));
    refusal ??= searched.map(({ failure }) => failure).find(endsRound);
  }
  return runs;
}

/** Forgets the searches of what is no longer watched, so that it starts afresh if it comes back. */
async function forgetUnwatched(
  { db }: Scope,
  companyUuid: string,
  { provider, targets }: Standing,
): Promise<void> {
  const digests = targets.flatMap(({ digest, last }) => [digest, last?.target_digest ?? digest]);
  await db
    .deleteFrom('leak_searches')
    .where('company_uuid', '=', companyUuid)
    .where('source_key', '=', provider.key)
    .where((eb) => eb.not(isAnyOf('target_digest', digests)))
    .execute();
}

export const leakSearchJob: Job<Request> = {
  name: 'leak-search',
  concurrency: 2,
  deadlineSeconds: DEADLINE_SECONDS,
  parse: (data) => request.parse(data),
  async run(context, { companyUuid, check }) {
    const { transact, settings } = context;
    const actor = jobActor(companyUuid);
    const standings = await transact(actor, async (scope) =>
      (await obstacleTo(scope, companyUuid))
        ? []
        : standingsOf(scope, settings, companyUuid, check),
    );
    const runs: PluginRun[] = [];
    for (const standing of standings)
      runs.push(...(await takeTurn(context, companyUuid, standing)));
    await transact(actor, async (scope) => {
      const after = await standingsOf(scope, settings, companyUuid, check);
      for (const standing of after) await forgetUnwatched(scope, companyUuid, standing);
      await recordPluginRuns(scope, companyUuid, runs);
      await endCheck(scope, companyUuid, check, combinedResult(after));
    });
  },
};

async function queueIfDue(
  scope: Scope,
  settings: Settings,
  companyUuid: string,
  check: LeakCheck,
): Promise<void> {
  const state = await scope.db
    .selectFrom('company_checks')
    .select(['running_until', 'outcome', 'note'])
    .where('company_uuid', '=', companyUuid)
    .where('check_key', '=', check)
    .executeTakeFirst();
  if ((state?.running_until ?? '') > now()) return;
  const standings = await standingsOf(scope, settings, companyUuid, check);
  if (standings.some((standing) => dueTargets(standing).length > 0)) {
    await beginCheck(scope, companyUuid, check, DEADLINE_SECONDS);
    await scope.enqueue(leakSearchJob, { companyUuid, check });
  } else if (!standings.some((one) => isRunnable(one) && one.targets.length > 0)) {
    // A check that cannot run must say so, whatever it last found.
    const result = combinedResult(standings);
    if (state?.outcome !== result.outcome || state.note !== result.note)
      await endCheck(scope, companyUuid, check, result);
  }
}

export const leakScheduleJob: Job = {
  name: 'leak-search-schedule',
  cron: '*/5 * * * *',
  deadlineSeconds: 280,
  parse: () => undefined,
  async run({ transact, settings, signal }) {
    const companies = await transact(SYSTEM, ({ db }) =>
      db.selectFrom('companies').select('uuid').where(OBSTACLE, 'is', null).execute(),
    );
    for (const { uuid } of companies) {
      signal.throwIfAborted();
      await transact(jobActor(uuid), async (scope) => {
        for (const check of LEAK_CHECKS) await queueIfDue(scope, settings, uuid, check);
      });
    }
  },
};
