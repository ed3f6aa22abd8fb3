import { sql } from 'kysely';
import type { Actor } from '../../platform/access/actor';
import { pastGuards, pastTenants, type Scope } from '../../platform/access/scope';
import { isAnyOf } from '../../platform/database/database';
import { ApiError } from '../../platform/errors';
import type { StoredRisk, Veiled } from './tables';

/**
 * The risk as `risks` holds it under a guard, named only by its type. Lists, search, rollups,
 * scores and events read that row, so none of them has anything to withhold.
 */
export function veil(risk: StoredRisk, typeName: string): { risk: StoredRisk; veiled: Veiled } {
  const { name, subject, check_name } = risk;
  return {
    risk: { ...risk, guard: 'on', name: typeName, subject: '', check_name: '' },
    veiled: { name, subject, check_name },
  };
}

export function isGuardedFrom(
  actor: Actor,
  risk: Pick<StoredRisk, 'guard' | 'person_uuid'>,
): boolean {
  return risk.guard === 'on' && !actor.passesGuards && risk.person_uuid !== actor.personUuid;
}

export function requireUnguarded(
  actor: Actor,
  risk: Pick<StoredRisk, 'guard' | 'person_uuid'>,
): void {
  if (isGuardedFrom(actor, risk))
    throw new ApiError(403, 'FORBIDDEN', 'This risk is guarded: it is private to the VIP.');
}

/** Events from before a guard have the real name, and are hidden only while their risk exists. */
export async function eraseOpenHistory(caller: Scope, risks: readonly StoredRisk[]): Promise<void> {
  const uuids = risks.filter(({ guard }) => guard === 'on').map(({ uuid }) => uuid);
  if (uuids.length === 0) return;
  await pastGuards(caller, (scope) =>
    pastTenants(scope, ({ db }) =>
      sql`delete from events
        where ${isAnyOf('subject_uuid', uuids)} and data ->> 'is_guarded' is null`.execute(db),
    ),
  );
}
