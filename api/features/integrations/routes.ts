import { z } from 'zod';
import { batchRoute } from '../../platform/http/batch';
import { byUuid, item, noContent } from '../../platform/http/fields';
import { listOf } from '../../platform/http/list';
import { route, transferRoute, type Route } from '../../platform/http/route';
import { requireUsableAddress } from './address';
import { replayDelivery, testIntegration } from './on-request';
import { getIntegration, listDeliveries, listIntegrations } from './queries';
import {
  alertRule,
  delivery,
  deliveryListQuery,
  givenRules,
  integration,
  integrationChange,
  integrationListQuery,
  newIntegration,
  ticket,
  withSigningSecret,
} from './schemas';
import {
  createIntegration,
  deleteIntegration,
  rotateSigningSecret,
  updateIntegration,
} from './service';
import { ticketsOf } from './tickets';

export const integrationRoutes: Route[] = [
  route({
    method: 'GET',
    path: '/v1/integrations',
    summary: 'List integrations',
    access: 'integrations:viewAny',
    query: integrationListQuery,
    response: listOf(integration),
    handle: (scope, { query }) => listIntegrations(scope, query),
  }),
  transferRoute({
    method: 'POST',
    path: '/v1/integrations',
    summary: 'Add an integration',
    access: 'integrations:create',
    status: 201,
    body: newIntegration,
    response: withSigningSecret,
    handle(inScope, { body, settings }) {
      requireUsableAddress(settings, body.url);
      return inScope((scope) => createIntegration(scope, body));
    },
  }),
  route({
    method: 'GET',
    path: '/v1/integrations/:uuid',
    summary: 'Read an integration',
    access: 'integrations:view',
    params: byUuid,
    response: item(integration),
    handle: async (scope, { params }) => ({ data: await getIntegration(scope, params.uuid) }),
  }),
  transferRoute({
    method: 'PUT',
    path: '/v1/integrations/:uuid',
    summary: 'Change an integration. What is left out stays, secrets included',
    access: 'integrations:update',
    params: byUuid,
    body: integrationChange,
    response: item(integration),
    async handle(inScope, { params, body, settings }) {
      requireUsableAddress(settings, body.url);
      return { data: await inScope((scope) => updateIntegration(scope, params.uuid, body)) };
    },
  }),
  route({
    method: 'DELETE',
    path: '/v1/integrations/:uuid',
    summary: 'Delete an integration and its log. Risks keep the links to their tickets',
    access: 'integrations:delete',
    status: 204,
    params: byUuid,
    response: noContent,
    async handle(scope, { params }) {
      await deleteIntegration(scope, params.uuid);
      return undefined;
    },
  }),
  route({
    method: 'GET',
    path: '/v1/integrations/:uuid/alerts',
    summary: "Read an integration's alert rules",
    access: 'integrations:view',
    params: byUuid,
    response: item(z.array(alertRule)),
    handle: async (scope, { params }) => ({
      data: (await getIntegration(scope, params.uuid)).rules,
    }),
  }),
  route({
    method: 'PUT',
    path: '/v1/integrations/:uuid/alerts',
    summary: "Replace an integration's alert rules",
    access: 'integrations:update',
    params: byUuid,
    body: z.strictObject({ rules: givenRules }),
    response: item(z.array(alertRule)),
    handle: async (scope, { params, body }) => ({
      data: (await updateIntegration(scope, params.uuid, body)).rules,
    }),
  }),
  route({
    method: 'POST',
    path: '/v1/integrations/:uuid/signing-secret',
    summary: "Replace a webhook's signing secret. The old one also signs for a day",
    access: 'integrations:update',
    params: byUuid,
    response: withSigningSecret,
    handle: (scope, { params }) => rotateSigningSecret(scope, params.uuid),
  }),
  transferRoute({
    method: 'POST',
    path: '/v1/integrations/:uuid/test',
    summary: "Send a test now. The delivery's status says how it went",
    access: 'integrations:update',
    throttle: 20,
    params: byUuid,
    response: item(delivery),
    handle: async (inScope, { params, outbound }) => ({
      data: await testIntegration(inScope, outbound, params.uuid),
    }),
  }),
  route({
    method: 'GET',
    path: '/v1/integration-deliveries',
    summary: 'List the deliveries of the last 30 days by default',
    access: 'integrations:viewAny',
    query: deliveryListQuery,
    response: listOf(delivery),
    handle: (scope, { query }) => listDeliveries(scope, query),
  }),
  route({
    method: 'POST',
    path: '/v1/integration-deliveries/:uuid/replay',
    summary: 'Send a delivery again, under the same id',
    access: 'integrations:update',
    status: 202,
    throttle: 60,
    params: byUuid,
    response: item(delivery),
    handle: async (scope, { params }) => ({ data: await replayDelivery(scope, params.uuid) }),
  }),
  batchRoute({
    name: 'risk-tickets',
    summary: 'List the Jira tickets of several risks',
    access: 'risks:view',
    query: {},
    result: z.array(ticket),
    load: ticketsOf,
  }),
];
