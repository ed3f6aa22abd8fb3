import type { FastifyReply, FastifyRequest } from 'fastify';
import { audit } from '../../platform/audit';
import type { Db } from '../../platform/database/database';
import { ApiError } from '../../platform/errors';
import type { Services } from '../../platform/services';
import { now } from '../../platform/time';
import { SALES_CONTACT } from '../licences/sales-contact';
import { claimAttempt, forgetAttempts } from './lockout';
import { isPassword } from './passwords';
import {
  browserOf,
  cookieStanding,
  endSession,
  invalidCredentials,
  onBehalfOf,
  startSession,
} from './sessions';
import { loadStanding, type Account, type Standing } from './standing';

export const LOGIN_OUTCOMES = ['succeeded', 'failed', 'challenged', 'locked_out', 'ended'] as const;

export interface LoginRecord {
  outcome: (typeof LOGIN_OUTCOMES)[number];
  method: string;
  /** Why it failed, or what answered the challenge. */
  reason?: string;
}

/** `who` is only an address when no account has it. */
export async function recordLogin(
  { transact }: Services,
  request: FastifyRequest,
  who: Pick<Account, 'email'> & Partial<Account>,
  { outcome, ...about }: LoginRecord,
): Promise<void> {
  const { uuid, email } = who;
  await transact(onBehalfOf(request, uuid ?? null), async (scope) => {
    await audit(scope, {
      companyUuid: who.company_uuid ?? null,
      action: `login.${outcome}`,
      subjectUuids: uuid ? [uuid] : [],
      changes: { ...about, email, user_agent: browserOf(request) },
    });
    if (outcome === 'succeeded' && uuid)
      await scope.db
        .updateTable('users')
        .set({ last_login_at: now() })
        .where('uuid', '=', uuid)
        .execute();
  });
}

/** Lets in a user whose password or provider has vouched for them. Gives whether a code is still due. */
export async function admit(
  services: Services,
  reply: FastifyReply,
  { account, barred }: Standing,
  method: string,
  passwordHash?: string,
): Promise<boolean> {
  if (barred) {
    const reason = barred === 'archived' ? 'Company archived' : 'Licence expired';
    await recordLogin(services, reply.request, account, { outcome: 'failed', method, reason });
    throw barred === 'archived'
      ? invalidCredentials()
      : await licenceExpired(services.database.owner, account.uuid);
  }
  const awaitsChallenge = account.mfa_enabled;
  const outcome = awaitsChallenge ? 'challenged' : 'succeeded';
  await startSession(services, reply, account.uuid, { method, awaitsChallenge, passwordHash });
  await recordLogin(services, reply.request, account, { outcome, method });
  return awaitsChallenge;
}

export async function logIn(
  services: Services,
  reply: FastifyReply,
  { email, password }: { email: string; password: string },
): Promise<boolean> {
  const { owner } = services.database;
  const user = await owner
    .selectFrom('users')
    .leftJoin('passwords', 'passwords.user_uuid', 'users.uuid')
    .select(['uuid', 'email', 'company_uuid', 'hash'])
    .where('email', '=', email)
    .executeTakeFirst();
  const record = (outcome: LoginRecord['outcome'], reason?: string): Promise<void> =>
    recordLogin(services, reply.request, user ?? { email }, {
      outcome,
      method: 'password',
      reason,
    });
  await claimAttempt(owner, email, reply, () => record('locked_out'));
  const matches = await isPassword(user?.hash ?? undefined, password);
  const standing = matches && user && (await loadStanding(owner, { userUuid: user.uuid }));
  if (!standing) {
    await record('failed', user ? 'Wrong password' : 'Unknown address');
    throw invalidCredentials();
  }
  if (standing.barred !== 'archived') await forgetAttempts(owner, email);
  return admit(services, reply, standing, 'password', user.hash ?? undefined);
}

export async function logOut(services: Services, reply: FastifyReply): Promise<void> {
  const account = (await cookieStanding(services.database.owner, reply.request))?.account;
  await endSession(services, reply);
  if (!account?.login || account.login.awaits_challenge) return;
  const { method } = account.login;
  await recordLogin(services, reply.request, account, { outcome: 'ended', method });
}

async function licenceExpired(owner: Db, userUuid: string): Promise<ApiError> {
  const contacts = await owner
    .selectFrom('users')
    .innerJoin('companies', 'companies.uuid', 'users.company_uuid')
    .select(SALES_CONTACT.as('email'))
    .where('users.uuid', '=', userUuid)
    .executeTakeFirst();
  const contact = contacts?.email ?? 'your provider';
  return new ApiError(
    403,
    'LICENSE_EXPIRED',
    `Your licence has expired. Please contact ${contact} and a member of the team can discuss this.`,
  );
}
