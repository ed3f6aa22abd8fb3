import { can, reachOf, type Actor } from '../../platform/access/actor';
import { holdsAll, isNarrower } from '../../platform/access/permissions';
import { asOwner, type Scope } from '../../platform/access/scope';
import { audit } from '../../platform/audit';
import type { Db } from '../../platform/database/database';
import { forbidden, found, notFound } from '../../platform/errors';
import { sessionUuidOf } from './sessions';
import { loadStanding, type Standing } from './standing';

/** Why the actor may not act as this user, if they may not. */
export function obstacleToImpersonating(actor: Actor, target: Standing): string | undefined {
  if (!actor.isStaff || !can(actor, 'users:impersonate') || actor.impersonator)
    return 'This action is unauthorized.';
  if (target.barred) return "That user's company is archived, or its licence has expired.";
  if (target.account.person_uuid)
    return 'A VIP sees what is guarded from everyone else, and so cannot be impersonated.';
  const { grants } = target.actor;
  const hasFewerRights =
    isNarrower(reachOf(target.actor), reachOf(actor)) ||
    (holdsAll(actor.grants, grants) && !holdsAll(grants, actor.grants));
  return hasFewerRights ? undefined : 'You can impersonate only someone with fewer rights.';
}

/** The user as an impersonator gets them: with no permission that the impersonator lacks. */
export async function impersonatedActor(
  owner: Db,
  { actor, account }: Standing,
  userUuid: string,
): Promise<Actor | undefined> {
  const target = await loadStanding(owner, { userUuid });
  if (!target || obstacleToImpersonating(actor, target)) return undefined;
  return {
    ...target.actor,
    grants: target.actor.grants.filter((grant) => holdsAll(actor.grants, [grant])),
    impersonator: { uuid: account.uuid, name: account.name },
  };
}

async function setImpersonated(scope: Scope, userUuid: string | null): Promise<void> {
  await asOwner(scope, (db) =>
    db
      .updateTable('sessions')
      .set({ impersonated_uuid: userUuid })
      .where('uuid', '=', sessionUuidOf(scope.actor))
      .execute(),
  );
}

export async function startImpersonating(scope: Scope, userUuid: string): Promise<void> {
  if (!scope.actor.isStaff) throw notFound('User');
  const target = found(await asOwner(scope, (db) => loadStanding(db, { userUuid })), 'User');
  const obstacle = obstacleToImpersonating(scope.actor, target);
  if (obstacle) throw forbidden(obstacle);
  await setImpersonated(scope, userUuid);
  await audit(scope, {
    companyUuid: target.account.company_uuid,
    action: 'impersonation.started',
    subjectUuids: [userUuid],
    changes: { email: target.account.email },
  });
}

export async function stopImpersonating(scope: Scope): Promise<void> {
  const { impersonator, ownCompanyUuid, userUuid } = scope.actor;
  if (!impersonator || !userUuid) return;
  await setImpersonated(scope, null);
  await audit(scope, {
    companyUuid: ownCompanyUuid,
    action: 'impersonation.stopped',
    subjectUuids: [userUuid],
  });
}
