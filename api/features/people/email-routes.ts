import { z } from 'zod';
import { found } from '../../platform/errors';
import { byUuid, email, item, noContent, uuid } from '../../platform/http/fields';
import { listOf } from '../../platform/http/list';
import { route, type Route } from '../../platform/http/route';
import { addEmail, markAsWork, moveEmail, removeEmail } from './addresses';
import { lockEmail } from './locking';
import { getPerson, listEmails, loadEmails } from './queries';
import { emailAddress, emailListQuery, person } from './schemas';

// The writes ask only for `emails:view`, which a VIP has. Whose address it is decides the rest.
export const emailRoutes: Route[] = [
  route({
    method: 'GET',
    path: '/v1/emails',
    summary: "List people's email addresses",
    access: 'emails:viewAny',
    query: emailListQuery,
    response: listOf(emailAddress),
    handle: (scope, { query }) => listEmails(scope, query),
  }),
  route({
    method: 'GET',
    path: '/v1/emails/:uuid',
    summary: 'Read an email address',
    access: 'emails:view',
    params: byUuid,
    response: item(emailAddress),
    handle: async (scope, { params }) => ({
      data: found((await loadEmails(scope, [params.uuid]))[0], 'Email'),
    }),
  }),
  route({
    method: 'POST',
    path: '/v1/emails',
    summary:
      'Give a person an address, and the risks on it. Needs emails:create, or to be that VIP',
    access: 'emails:view',
    status: 201,
    body: z.object({ person_uuid: uuid, email }),
    response: item(emailAddress),
    handle: async (scope, { body }) => ({
      data: await addEmail(scope, body.person_uuid, body.email),
    }),
  }),
  route({
    method: 'PUT',
    path: '/v1/emails/:uuid',
    summary: 'Move an address, or call it a work address. Answers with the person who has it',
    access: 'emails:view',
    params: byUuid,
    body: z.strictObject({
      person_uuid: uuid.optional().describe('Needs emails:update. Its risks move with it.'),
      is_private: z.literal(false).optional().describe('Only its VIP can say so.'),
    }),
    response: item(person),
    async handle(scope, { params, body }) {
      const { person_uuid: holder } = await lockEmail(scope, params.uuid);
      if (body.is_private === false) await markAsWork(scope, params.uuid);
      if (body.person_uuid) await moveEmail(scope, params.uuid, body.person_uuid);
      return { data: await getPerson(scope, body.person_uuid ?? holder) };
    },
  }),
  route({
    method: 'DELETE',
    path: '/v1/emails/:uuid',
    summary: 'Take an address from its person. Needs emails:create, or to be its VIP',
    access: 'emails:view',
    status: 204,
    params: byUuid,
    response: noContent,
    async handle(scope, { params }) {
      await removeEmail(scope, params.uuid);
      return undefined;
    },
  }),
];
