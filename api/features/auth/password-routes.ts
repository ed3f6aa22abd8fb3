import { z } from 'zod';
import { SYSTEM } from '../../platform/access/actor';
import { email, item, noContent } from '../../platform/http/fields';
import { publicRoute, serviceRoute, type Route } from '../../platform/http/route';
import { requireLinkOrigin } from '../../platform/mail/links';
import { confirmPassword } from './confirmation';
import { linkToken, requireSignature, signedFields } from './links';
import { changePassword } from './password-changes';
import { resetPassword, resetRequest } from './password-resets';
import { hashPassword, newPassword, repeated, typedPassword } from './passwords';
import { onBehalfOf } from './sessions';

const change = z
  .object({
    current_password: typedPassword.optional(),
    new_password: newPassword,
    new_password_confirm: typedPassword,
  })
  .superRefine(repeated('new_password', 'new_password_confirm'));

function changeRoute(name: string, summary: string, isForced: boolean): Route {
  return serviceRoute({
    method: 'PUT',
    path: `/v1/users/me/${name}`,
    summary,
    access: 'signedIn',
    inPerson: true,
    despite: ['password_change'],
    throttle: 30,
    status: 204,
    body: change,
    response: noContent,
    async handle(services, { body, actor, reply }) {
      await changePassword(services, { actor, reply }, body, isForced);
      return undefined;
    },
  });
}

export const passwordRoutes: Route[] = [
  publicRoute({
    method: 'POST',
    path: '/v1/password-reset-request',
    summary: 'Mail a reset link. The answer is the same whether or not the account exists',
    throttle: 10,
    body: z.object({ email }),
    response: item(z.object({ message: z.string() })),
    async handle({ transact, settings }, { body, request }) {
      const origin = requireLinkOrigin(settings, request.host);
      await transact(SYSTEM, (scope) =>
        scope.enqueue(resetRequest, { email: body.email, origin, ipAddress: request.ip }),
      );
      const message =
        'If your account exists, you should shortly receive an email with a link to reset your password.';
      return { data: { message } };
    },
  }),
  publicRoute({
    method: 'POST',
    path: '/v1/password-reset/:code',
    summary: 'Set a new password with a reset link, and end every login',
    throttle: 30,
    status: 204,
    params: z.object({ code: linkToken }),
    body: z
      .object({ ...signedFields, password: newPassword, password_confirm: typedPassword })
      .superRefine(repeated('password', 'password_confirm')),
    response: noContent,
    async handle(services, { params: { code }, body, request }) {
      requireSignature(services, 'reset', { ...body, token: code });
      const hash = await hashPassword(body.password);
      await services.transact(onBehalfOf(request, null), (scope) =>
        resetPassword(scope, code, hash),
      );
      return undefined;
    },
  }),
  changeRoute(
    'change-password',
    'Change your password, or create your first, and end your other logins',
    false,
  ),
  changeRoute(
    'force-change-password',
    'Make the change of password that an admin has required',
    true,
  ),
  serviceRoute({
    method: 'POST',
    path: '/v1/user/confirm-password',
    summary: 'Confirm your password, which allows changes to how you sign in for 15 minutes',
    access: 'signedIn',
    inPerson: true,
    despite: ['mfa_setup'],
    throttle: 30,
    status: 204,
    body: z.object({ password: typedPassword }),
    response: noContent,
    async handle(services, { body, actor, reply }) {
      await confirmPassword(services, { actor, reply }, 'password', body.password);
      return undefined;
    },
  }),
];
