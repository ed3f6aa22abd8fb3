import { z } from 'zod';
import { requireUser } from '../../platform/access/actor';
import { item, noContent } from '../../platform/http/fields';
import { publicRoute, route, transferRoute, type Route } from '../../platform/http/route';
import { answerChallenge } from './challenge';
import {
  beginEnrolment,
  completeEnrolment,
  disableMfa,
  getEnrolment,
  renewRecoveryCodes,
} from './enrolment';
import { countRecoveryCodes } from './factors';

const code = z.string().trim().max(64);
const recoveryCodes = item(
  z.object({ recovery_codes: z.array(z.string()).describe('Each works once. Not shown again.') }),
);
const own = { access: 'signedIn', inPerson: true } as const;
const settingUp = { ...own, despite: ['mfa_setup'] } as const;

export const mfaRoutes: Route[] = [
  route({
    ...settingUp,
    method: 'POST',
    path: '/v1/user/two-factor-authentication',
    summary: 'Start setting up a second factor. Confirm your password first',
    status: 204,
    response: noContent,
    handle: (scope) => beginEnrolment(scope).then(() => undefined),
  }),
  transferRoute({
    ...settingUp,
    method: 'GET',
    path: '/v1/user/two-factor-qr-code',
    summary: 'Read the secret that is being set up',
    response: item(
      z
        .object({
          svg: z.string(),
          url: z.string(),
          secret: z.string(),
          replaces_old_entry: z.boolean().describe('The user is older than MFA_MIGRATION_BEFORE.'),
        })
        .meta({ id: 'MfaEnrolment' }),
    ),
    handle: async (inScope, { settings }) => ({
      data: await inScope((scope) => getEnrolment(scope, settings.mfaMigrationBefore)),
    }),
  }),
  route({
    ...settingUp,
    method: 'POST',
    path: '/v1/user/confirmed-two-factor-authentication',
    summary: 'Turn the second factor on with its first code, and end your other logins',
    throttle: 30,
    body: z.object({ code }),
    response: recoveryCodes,
    handle: async (scope, { body }) => ({
      data: { recovery_codes: await completeEnrolment(scope, body.code) },
    }),
  }),
  route({
    ...own,
    method: 'DELETE',
    path: '/v1/user/two-factor-authentication',
    summary: 'Turn the second factor off. Confirm your password first',
    status: 204,
    response: noContent,
    handle: (scope) => disableMfa(scope).then(() => undefined),
  }),
  route({
    ...own,
    method: 'GET',
    path: '/v1/user/two-factor-recovery-codes',
    summary: 'Count the recovery codes that you have not used',
    response: item(z.object({ count: z.number() })),
    handle: async (scope) => ({
      data: { count: await countRecoveryCodes(scope, requireUser(scope.actor)) },
    }),
  }),
  route({
    ...own,
    method: 'POST',
    path: '/v1/user/two-factor-recovery-codes',
    summary: 'Replace your recovery codes. Confirm your password first',
    response: recoveryCodes,
    handle: async (scope) => ({ data: { recovery_codes: await renewRecoveryCodes(scope) } }),
  }),
  publicRoute({
    method: 'POST',
    path: '/v1/two-factor-challenge',
    summary: 'Finish a login with a code or a recovery code',
    throttle: 30,
    status: 204,
    body: z
      .object({ code: code.optional(), recovery_code: code.optional() })
      .refine((given) => Boolean(given.code) !== Boolean(given.recovery_code), {
        path: ['code'],
        error: 'Give either a code or a recovery code.',
      }),
    response: noContent,
    handle: (services, { body, reply }) =>
      answerChallenge(services, reply, body).then(() => undefined),
  }),
];
