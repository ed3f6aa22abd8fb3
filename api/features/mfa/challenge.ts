import type { FastifyReply } from 'fastify';
import { ApiError, invalid } from '../../platform/errors';
import type { Services } from '../../platform/services';
import { claimAttempt, forgetAttempts } from '../auth/lockout';
import { recordLogin, type LoginRecord } from '../auth/login';
import { cookieStanding, onBehalfOf, startSession } from '../auth/sessions';
import { spendCode, spendRecoveryCode } from './factors';

export const WRONG_CODE = 'That code is wrong, or has been used. Wait for the next one.';
const WRONG_RECOVERY_CODE = 'That recovery code is wrong, or has been used.';

/** The second step of a login. */
export async function answerChallenge(
  services: Services,
  reply: FastifyReply,
  { code, recovery_code: recoveryCode }: { code?: string; recovery_code?: string },
): Promise<void> {
  const { owner } = services.database;
  const account = (await cookieStanding(owner, reply.request))?.account;
  if (!account?.login?.awaits_challenge)
    throw new ApiError(409, 'NO_CHALLENGE', 'This login has timed out. Please log in again.');
  const {
    uuid,
    login: { method },
  } = account;
  const record = (outcome: LoginRecord['outcome'], reason?: string): Promise<void> =>
    recordLogin(services, reply.request, account, { outcome, method, reason });

  await claimAttempt(owner, uuid, reply, () => record('locked_out', 'Too many wrong codes'));
  const isRight = await services.transact(onBehalfOf(reply.request, uuid), (scope) =>
    recoveryCode
      ? spendRecoveryCode(scope, uuid, recoveryCode)
      : spendCode(scope, uuid, code ?? ''),
  );
  if (!isRight) {
    await record('failed', recoveryCode ? 'Wrong recovery code' : 'Wrong code');
    throw recoveryCode
      ? invalid('recovery_code', WRONG_RECOVERY_CODE)
      : invalid('code', WRONG_CODE);
  }
  await forgetAttempts(owner, uuid);
  await record('succeeded', recoveryCode ? 'With a recovery code' : 'With a code');
  await startSession(services, reply, uuid, { method });
}
