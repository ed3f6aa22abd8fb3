import { z } from 'zod';
import { byUuid, item, uuid } from '../../platform/http/fields';
import { route, transferRoute, type Route } from '../../platform/http/route';
import { linkOrigin } from '../../platform/mail/links';
import { answerAccessRequest, requestAccess, setDataAccess } from './data-access';
import { company } from './schemas';

const REQUESTS = '/v1/organisations/:organisation_uuid/companies/:company_uuid/access-requests';
const membership = z.object({ organisation_uuid: uuid, company_uuid: uuid });

export const dataAccessRoutes: Route[] = [
  route({
    method: 'PUT',
    path: '/v1/companies/:uuid/data-access',
    summary: "Grant or revoke the organisation's access to a company's data",
    access: 'companies:updateSettings',
    params: byUuid,
    body: z.object({ granted: z.boolean() }),
    response: item(company),
    handle: async (scope, { params, body }) => ({
      data: await setDataAccess(scope, params.uuid, body.granted),
    }),
  }),
  transferRoute({
    method: 'POST',
    path: REQUESTS,
    summary: "Ask one of the organisation's companies for access to its data",
    // Asking gives nothing, so whoever sees the organisation's companies may.
    access: 'organisations:viewCompanies',
    status: 201,
    params: membership,
    response: item(company),
    handle: async (inScope, { params, settings, request }) => ({
      data: await inScope((scope) =>
        requestAccess(scope, params, linkOrigin(settings, request.host)),
      ),
    }),
  }),
  route({
    method: 'POST',
    path: `${REQUESTS}/accept`,
    summary: "Approve the organisation's open request for access",
    access: 'companies:updateSettings',
    status: 201,
    params: membership,
    response: item(company),
    handle: async (scope, { params }) => ({ data: await answerAccessRequest(scope, params, true) }),
  }),
  route({
    method: 'POST',
    path: `${REQUESTS}/decline`,
    summary: "Decline the organisation's open request for access",
    access: 'companies:updateSettings',
    params: membership,
    response: item(company),
    handle: async (scope, { params }) => ({
      data: await answerAccessRequest(scope, params, false),
    }),
  }),
];
