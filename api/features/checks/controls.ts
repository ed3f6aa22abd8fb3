import type { Scope } from '../../platform/access/scope';
import { now } from '../../platform/time';
import type { CheckOutcome } from '../assets/tables';
import { licenceOf } from '../licences/limits';
import type { CheckKey } from './catalogue';

export interface Controls {
  /** Why the check does not run for this company, or null when it does. */
  obstacle: string | null;
  frequencyDays: number;
  maxTargets: number;
}

/** Why a check or a plugin does not run for a company, or null when it does. */
export function obstacleOf(
  { name, enabled, is_pro: isPro }: { name: string; enabled: boolean; is_pro: boolean },
  isFree: boolean,
): string | null {
  if (!enabled) return `${name} is turned off.`;
  return isPro && isFree ? `${name} needs a paid licence.` : null;
}

export async function hasFreeLicence(scope: Scope, companyUuid: string | null): Promise<boolean> {
  return companyUuid !== null && (await licenceOf(scope, companyUuid)).licence_tier === 'free';
}

/** What staff have set for a check, as it applies to one company. */
export async function controlsOf(
  scope: Scope,
  companyUuid: string,
  key: CheckKey,
): Promise<Controls> {
  const check = await scope.db
    .selectFrom('checks')
    .selectAll()
    .where('key', '=', key)
    .executeTakeFirstOrThrow();
  return {
    obstacle: obstacleOf(check, await hasFreeLicence(scope, companyUuid)),
    frequencyDays: check.frequency,
    maxTargets: check.max_targets_per_run,
  };
}

/** Shows the check as running, until `endCheck` or for that long. Call it again to go on. */
export async function beginCheck(
  { db }: Scope,
  companyUuid: string,
  key: CheckKey,
  forSeconds: number,
): Promise<void> {
  const running = { running_until: new Date(Date.now() + forSeconds * 1000).toISOString() };
  await db
    .insertInto('company_checks')
    .values({ company_uuid: companyUuid, check_key: key, ...running })
    .onConflict((conflict) => conflict.columns(['company_uuid', 'check_key']).doUpdateSet(running))
    .execute();
}

export async function endCheck(
  { db }: Scope,
  companyUuid: string,
  key: CheckKey,
  result: { outcome: CheckOutcome; note: string | null },
  at = now(),
): Promise<void> {
  const ended = { running_until: null, checked_at: at, outcome: result.outcome, note: result.note };
  await db
    .insertInto('company_checks')
    .values({ company_uuid: companyUuid, check_key: key, ...ended })
    .onConflict((conflict) => conflict.columns(['company_uuid', 'check_key']).doUpdateSet(ended))
    .execute();
}
