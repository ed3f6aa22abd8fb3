import { sql } from 'kysely';
import type { Scope } from '../../platform/access/scope';
import { lockKey } from '../../platform/database/database';
import { ApiError } from '../../platform/errors';
import { getCompany } from '../companies/queries';
import { requireCompany } from '../companies/selection';
import { createUser } from '../users/service';
import type { Delivery, FirstAdmin } from './schemas';
import { sendInvitation, type Sending } from './service';

/**
 * The one exception to "nobody grants more than they hold". A partner lacks some of an accountAdmin's
 * rights, yet a company needs one to accept terms and to decide who sees its data.
 */
export async function inviteFirstAdmin(
  scope: Scope,
  companyUuid: string,
  admin: FirstAdmin,
  sending: Sending,
): Promise<{ uuid: string; delivery: Delivery }> {
  const { db } = scope;
  await lockKey(db, `first-admin:${await requireCompany(scope, companyUuid)}`);
  const company = await getCompany(scope, companyUuid);
  const users = db.selectFrom('users').selectAll().where('company_uuid', '=', companyUuid);
  const invited = await users.where(sql<boolean>`'accountAdmin' = any(roles)`).executeTakeFirst();
  if (!company.needs_admin)
    throw new ApiError(409, 'CONFLICT', 'This company has had an admin, who can invite others.');
  if (invited) {
    const message = `${invited.email} is already invited as its admin. Resend or delete that invitation under Users.`;
    throw new ApiError(409, 'CONFLICT', message);
  }
  return inviteLeader(scope, company, 'accountAdmin', admin, sending);
}

/** For a company that nobody runs yet. The caller has decided that this actor may. */
export async function inviteLeader(
  scope: Scope,
  company: { uuid: string; is_demo: boolean },
  role: string,
  admin: FirstAdmin,
  sending: Sending,
): Promise<{ uuid: string; delivery: Delivery }> {
  const uuid = await createUser(scope, {
    ...admin,
    company_uuid: company.uuid,
    is_customer: true,
    is_demo: company.is_demo,
    roles: [role],
  });
  const user = await scope.db
    .selectFrom('users')
    .selectAll()
    .where('uuid', '=', uuid)
    .executeTakeFirstOrThrow();
  return { uuid, delivery: await sendInvitation(scope, user, sending, true) };
}
