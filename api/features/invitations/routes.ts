import { z } from 'zod';
import { requirePermission } from '../../platform/access/actor';
import { invalid } from '../../platform/errors';
import { byUuid, item, uuid } from '../../platform/http/fields';
import { publicRoute, transferRoute, type Route } from '../../platform/http/route';
import { linkToken, requireSignature, signedFields } from '../auth/links';
import { hashPassword } from '../auth/passwords';
import { onBehalfOf } from '../auth/sessions';
import { getUser } from '../users/queries';
import { user, userCreate } from '../users/schemas';
import { carryInvitation, dropInvitation } from './cookie';
import { inviteFirstAdmin } from './first-admin';
import { acceptance, delivery, firstAdmin, invitee } from './schemas';
import {
  acceptInvitation,
  companyNameOf,
  inviteeOf,
  inviteUser,
  resendInvitation,
} from './service';

export const invitationRoutes: Route[] = [
  transferRoute({
    method: 'POST',
    path: '/v1/companies/:uuid/first-admin',
    summary:
      'Invite the accountAdmin of a company that has never had one. It also needs companies:create',
    access: 'users:create',
    status: 201,
    params: byUuid,
    body: firstAdmin,
    response: z.object({ data: user, invitation: delivery }),
    handle: (inScope, { params, body, settings, request: { host } }) =>
      inScope(async (scope) => {
        requirePermission(scope.actor, 'companies:create');
        const invited = await inviteFirstAdmin(scope, params.uuid, body, { settings, host });
        return { data: await getUser(scope, invited.uuid), invitation: invited.delivery };
      }),
  }),
  transferRoute({
    method: 'POST',
    path: '/v1/users',
    summary: 'Add a user, and invite them',
    access: 'users:create',
    status: 201,
    body: userCreate,
    response: z.object({ data: user, invitation: delivery }),
    handle: (inScope, { body, settings, request: { host } }) =>
      inScope(async (scope) => {
        const invited = await inviteUser(scope, body, { settings, host });
        return { data: await getUser(scope, invited.uuid), invitation: invited.delivery };
      }),
  }),
  transferRoute({
    method: 'POST',
    path: '/v1/invitations/resend',
    summary: 'Invite a user again, with a new link',
    access: 'users:create',
    throttle: 30,
    body: z.object({ user_uuid: uuid }),
    response: item(delivery),
    handle: async (inScope, { body, settings, request: { host } }) => ({
      data: await inScope((scope) => resendInvitation(scope, body.user_uuid, { settings, host })),
    }),
  }),
  publicRoute({
    method: 'GET',
    path: '/v1/invitations/verify',
    summary: 'Read whom an invitation is for. 403 if its link is invalid, 410 if it has expired',
    throttle: 30,
    query: z.strictObject({ token: linkToken, email: z.string().max(255), ...signedFields }),
    response: item(z.object({ user: invitee })),
    handle(services, { query, request }) {
      requireSignature(services, 'invitation', query);
      return services.transact(onBehalfOf(request, null), async (scope) => {
        const invited = await inviteeOf(scope, query);
        const name = await companyNameOf(scope, invited);
        return { data: { user: { ...invited, company: name === null ? null : { name } } } };
      });
    },
  }),
  publicRoute({
    method: 'POST',
    path: '/v1/invitations/accept',
    summary: 'Accept an invitation with a password, or keep it for the single sign-on that follows',
    throttle: 30,
    body: acceptance,
    response: item(z.object({ redirect: z.string() })),
    async handle({ transact, settings }, { body, request, reply }) {
      const visitor = onBehalfOf(request, null);
      const redirect = `/login?email=${encodeURIComponent(body.email)}`;
      if (body.setup_method === 'oauth') {
        await transact(visitor, (scope) => inviteeOf(scope, body));
        carryInvitation(reply, settings, body.token);
        return { data: { redirect: `${redirect}&oauth=true` } };
      }
      if (!body.password) throw invalid('password', 'Please enter a new password.');
      const hash = await hashPassword(body.password);
      await transact(visitor, (scope) => acceptInvitation(scope, body, hash));
      dropInvitation(reply, settings);
      return { data: { redirect } };
    },
  }),
];
