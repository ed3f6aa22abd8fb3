import type { FastifyReply } from 'fastify';
import { sql } from 'kysely';
import { audit } from '../../platform/audit';
import type { Db } from '../../platform/database/database';
import { ApiError, invalid } from '../../platform/errors';
import type { Services } from '../../platform/services';
import { isPassword } from './passwords';
import { actingFrom, loadStanding, startSession } from './sessions';

const MAX_ATTEMPTS = 5;
const LOCKOUT = sql`interval '15 minutes'`;

/**
 * Counts an attempt before its password is checked, so that parallel guesses cannot outrun the
 * count. Unknown addresses lock too, so that a lockout does not tell which accounts exist.
 */
async function claimAttempt(owner: Db, email: string, reply: FastifyReply): Promise<void> {
  const { rows } = await sql<{ attempts: number; seconds: number }>`
    insert into login_attempts as stored values (${email}, 1, now() + ${LOCKOUT})
    on conflict (email) do update set
      attempts = case when stored.expires_at < now() then 1 else stored.attempts + 1 end,
      expires_at = case when stored.expires_at >= now() and stored.attempts >= ${MAX_ATTEMPTS}
        then stored.expires_at else excluded.expires_at end
    returning attempts, ceil(extract(epoch from expires_at - now())) as seconds`.execute(owner);
  const [claim] = rows;
  if (!claim || claim.attempts <= MAX_ATTEMPTS) return;
  void reply.header('retry-after', claim.seconds);
  const minutes = Math.ceil(claim.seconds / 60);
  const wait = minutes === 1 ? '1 minute' : `${minutes} minutes`;
  throw new ApiError(429, 'LOCKED_OUT', `Too many attempts. Try again in ${wait}.`);
}

export async function logIn(
  services: Services,
  reply: FastifyReply,
  { email, password }: { email: string; password: string },
): Promise<void> {
  const { owner } = services.database;
  await claimAttempt(owner, email, reply);
  const user = await owner
    .selectFrom('users')
    .innerJoin('passwords', 'passwords.user_uuid', 'users.uuid')
    .select(['uuid', 'hash'])
    .where('email', '=', email)
    .executeTakeFirst();
  const matches = await isPassword(user?.hash, password);
  const standing = user && (await loadStanding(owner, { userUuid: user.uuid }));
  if (standing) {
    const action = matches && !standing.barred ? 'login.succeeded' : 'login.failed';
    const companyUuid = standing.actor.ownCompanyUuid;
    await services.transact(actingFrom(reply.request, standing.actor), (scope) =>
      audit(scope, { companyUuid, action, subjectUuids: [user.uuid] }),
    );
  }
  if (!standing || !matches || standing.barred === 'archived') {
    throw invalid('email', 'These credentials do not match our records.', 'INVALID_CREDENTIALS');
  }
  await owner.deleteFrom('login_attempts').where('email', '=', email).execute();
  if (standing.barred === 'expired') throw await licenceExpired(owner, user.uuid);
  await startSession(services, reply, user.uuid);
}

async function licenceExpired(owner: Db, userUuid: string): Promise<ApiError> {
  const contacts = await owner
    .selectFrom('users')
    .innerJoin('companies', 'companies.uuid', 'users.company_uuid')
    .leftJoin('organisations', 'organisations.uuid', 'companies.organisation_uuid')
    .leftJoin('users as manager', 'manager.uuid', 'companies.account_manager_uuid')
    .select(['organisations.sales_email', 'manager.email'])
    .where('users.uuid', '=', userUuid)
    .executeTakeFirst();
  const contact = contacts?.sales_email ?? contacts?.email ?? 'your provider';
  return new ApiError(
    403,
    'LICENSE_EXPIRED',
    `Your licence has expired. Please contact ${contact} and a member of the team can discuss this.`,
  );
}
