import type { Actor } from '../../../platform/access/actor';
import type { Scope } from '../../../platform/access/scope';
import { ApiError } from '../../../platform/errors';
import { addMinutes, now } from '../../../platform/time';
import { KINDS, readableSections } from '../kinds';
import { mailingStanding } from '../queries';
import { createReport, sectionsFor } from '../service';
import type { StoredSchedule } from '../tables';
import { accountAddresses, entitledActor } from './readers';
import { intervalBefore, runAfter, runBefore } from './recurrence';
import { lockSchedule } from './service';

const PREPARED_WITHIN_MINUTES = 10;

export async function recordRun(
  { db }: Scope,
  uuid: string,
  result: StoredSchedule['last_result'],
  note: string | null,
): Promise<void> {
  await db
    .updateTable('report_schedules')
    .set({ last_run_at: now(), last_result: result, last_note: note })
    .where('uuid', '=', uuid)
    .execute();
}

/** Its owner, or why it may not run now. */
export async function clearanceOf(
  scope: Scope,
  { company_uuid: companyUuid, owner_uuid: ownerUuid, type }: StoredSchedule,
): Promise<{ owner: Actor; isDemo: boolean } | { obstacle: string }> {
  const standing = await mailingStanding(scope, companyUuid);
  if ('obstacle' in standing) return standing;
  const owner = await entitledActor(scope, ownerUuid, companyUuid, 'reports:schedule');
  if (owner && readableSections(owner).some((key) => KINDS[type].sections.includes(key)))
    return { owner, ...standing };
  return {
    obstacle: 'Whoever saved this schedule may no longer send it. Save it to take it over.',
  };
}

async function start(
  scope: Scope,
  schedule: StoredSchedule,
  since: string,
  actor: Actor,
): Promise<void> {
  const { uuid, company_uuid, type } = schedule;
  await createReport(scope, {
    company_uuid,
    type,
    title: KINDS[type].title,
    sections: sectionsFor(actor, type),
    period_start: since,
    period_end: now(),
    schedule_uuid: uuid,
    awaits_delivery: true,
  });
  await recordRun(scope, uuid, 'preparing', null);
}

/** However many runs were missed, there is one, and its period covers them all. */
export async function runIfDue(scope: Scope, uuid: string): Promise<void> {
  const schedule = await scope.db
    .selectFrom('report_schedules')
    .selectAll()
    .where('uuid', '=', uuid)
    .where('next_run_at', '<=', now())
    .forNoKeyUpdate()
    .executeTakeFirst();
  if (!schedule?.next_run_at) return;
  const known = await accountAddresses(scope, schedule.recipients, schedule.account_addresses);
  await scope.db
    .updateTable('report_schedules')
    .set({ next_run_at: runAfter(schedule, now()), account_addresses: known })
    .where('uuid', '=', uuid)
    .execute();
  const clearance = await clearanceOf(scope, schedule);
  if ('obstacle' in clearance) await recordRun(scope, uuid, 'skipped', clearance.obstacle);
  else await start(scope, schedule, runBefore(schedule, schedule.next_run_at), clearance.owner);
}

/** An extra run, which leaves the next one where it is. */
export async function runNow(scope: Scope, uuid: string): Promise<StoredSchedule> {
  const schedule = await lockSchedule(scope, uuid);
  const clearance = await clearanceOf(scope, schedule);
  if ('obstacle' in clearance) throw new ApiError(409, 'SCHEDULE_STOPPED', clearance.obstacle);
  const isRecent = (schedule.last_run_at ?? '') > addMinutes(now(), -PREPARED_WITHIN_MINUTES);
  if (schedule.last_result === 'preparing' && isRecent)
    throw new ApiError(409, 'ALREADY_RUNNING', 'Its last report is still being made.');
  await start(scope, schedule, intervalBefore(schedule, now()), scope.actor);
  return lockSchedule(scope, uuid);
}
