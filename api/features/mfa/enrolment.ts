import { toString as drawQrCode } from 'qrcode';
import type { Scope } from '../../platform/access/scope';
import { ApiError, invalid } from '../../platform/errors';
import { requireConfirmation } from '../auth/confirmation';
import { tellOfChange } from '../auth/letters';
import { PRODUCT } from '../organisations/branding';
import { endOtherSessions } from '../auth/sessions';
import { auditUser, changeUser, getOwnUser, type StoredUser } from '../users/records';
import { WRONG_CODE } from './challenge';
import { enrolmentUrl } from './codes';
import {
  createSecret,
  dropSecondFactor,
  replaceRecoveryCodes,
  secretOf,
  spendCode,
} from './factors';

export interface Enrolment {
  svg: string;
  url: string;
  secret: string;
  replaces_old_entry: boolean;
}

/** The caller, freshly confirmed, and with their second factor in the state that a step starts from. */
async function confirmedUser(scope: Scope, isEnabled: boolean): Promise<StoredUser> {
  await requireConfirmation(scope);
  const user = await getOwnUser(scope, { isLocked: true });
  if (user.mfa_enabled === isEnabled) return user;
  const state = user.mfa_enabled ? 'already on' : 'not on';
  throw new ApiError(409, 'CONFLICT', `Multi-factor authentication is ${state}.`);
}

export async function beginEnrolment(scope: Scope): Promise<void> {
  await createSecret(scope, (await confirmedUser(scope, false)).uuid);
}

/** Only until the first code is given: after that the secret is never shown again. */
export async function getEnrolment(scope: Scope, migrationBefore: string): Promise<Enrolment> {
  const user = await confirmedUser(scope, false);
  const secret = await secretOf(scope, user.uuid);
  if (!secret) throw new ApiError(409, 'CONFLICT', 'Start setting up a second factor first.');
  const url = enrolmentUrl(secret, PRODUCT, user.email);
  const svg = await drawQrCode(url, { type: 'svg' });
  return { svg, url, secret, replaces_old_entry: user.created_at < migrationBefore };
}

export async function completeEnrolment(scope: Scope, code: string): Promise<string[]> {
  const user = await confirmedUser(scope, false);
  if (!(await spendCode(scope, user.uuid, code))) throw invalid('code', WRONG_CODE);
  await changeUser(scope, user.uuid, { mfa_enabled: true });
  // They were let in without it.
  await endOtherSessions(scope, user.uuid);
  await auditUser(scope, user, 'mfa.enabled');
  const detail = `Logging in as ${user.email} now takes a code from an authenticator app.`;
  await tellOfChange(scope, user, 'Multi-factor authentication is on', detail);
  return replaceRecoveryCodes(scope, user.uuid);
}

export async function renewRecoveryCodes(scope: Scope): Promise<string[]> {
  const user = await confirmedUser(scope, true);
  await auditUser(scope, user, 'mfa.recovery_codes_renewed');
  return replaceRecoveryCodes(scope, user.uuid);
}

/** Where it is required, the user must then set it up again, which is how a new phone takes over. */
export async function disableMfa(scope: Scope): Promise<void> {
  await dropSecondFactor(scope, await confirmedUser(scope, true), 'mfa.disabled');
}
