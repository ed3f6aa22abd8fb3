import { z } from 'zod';
import { byUuid, item, noContent, uuid } from '../../platform/http/fields';
import { listOf } from '../../platform/http/list';
import { route, transferRoute, type Route } from '../../platform/http/route';
import { filePart } from '../../platform/http/upload';
import { delivery } from '../invitations/schemas';
import { createQuote, deleteQuote, updateQuote } from './drafts';
import { acceptQuote, declineQuote, rehearse, sendQuote, withdrawQuote } from './lifecycle';
import { offerRoutes } from './offer-routes';
import { printableOf, sendPdf } from './pdf';
import { priceRoutes } from './price-routes';
import { getQuote, getStoredQuote, listQuotes, lockQuote } from './queries';
import { refreshRate } from './rates';
import { quote, quoteDraft, quoteListQuery, refusal, signature } from './schemas';

export const quoteRoutes: Route[] = [
  ...offerRoutes,
  ...priceRoutes,
  route({
    method: 'GET',
    path: '/v1/quotes',
    summary: 'List quotes, newest first',
    access: 'quotes:viewAny',
    query: quoteListQuery,
    response: listOf(quote),
    handle: (scope, { query }) => listQuotes(scope, query),
  }),
  route({
    method: 'GET',
    path: '/v1/quotes/:uuid',
    summary: 'Read a quote',
    access: 'quotes:view',
    params: byUuid,
    response: item(quote),
    handle: async (scope, { params }) => ({ data: await getQuote(scope, params.uuid) }),
  }),
  route({
    method: 'POST',
    path: '/v1/quotes',
    summary: 'Draft a quote',
    access: 'quotes:create',
    status: 201,
    body: quoteDraft.extend({
      company_uuid: uuid
        .optional()
        .describe('The partner that sells. Left out: your own, or for staff, the provider.'),
    }),
    response: item(quote),
    handle: async (scope, { body: { company_uuid: sellerUuid, ...draft } }) => ({
      data: await getQuote(scope, await createQuote(scope, sellerUuid, draft)),
    }),
  }),
  route({
    method: 'PUT',
    path: '/v1/quotes/:uuid',
    summary: 'Replace a draft',
    access: 'quotes:update',
    params: byUuid,
    body: quoteDraft,
    response: item(quote),
    async handle(scope, { params, body }) {
      await updateQuote(scope, params.uuid, body);
      return { data: await getQuote(scope, params.uuid) };
    },
  }),
  route({
    method: 'DELETE',
    path: '/v1/quotes/:uuid',
    summary: 'Delete a draft',
    access: 'quotes:delete',
    status: 204,
    params: byUuid,
    response: noContent,
    async handle(scope, { params }) {
      await deleteQuote(scope, params.uuid);
      return undefined;
    },
  }),
  transferRoute({
    method: 'POST',
    path: '/v1/quotes/:uuid/send',
    summary:
      "Freeze a draft's prices, tax and rate, and mail its link. Sending again replaces the link",
    access: 'quotes:update',
    throttle: 30,
    params: byUuid,
    body: z.object({
      expected_total: z
        .string()
        .regex(/^\d{1,20}(\.\d{1,2})?$/)
        .optional()
        .describe('It is refused if the total is another.'),
    }),
    response: z.object({ data: quote, delivery }),
    async handle(inScope, { params, body, request, settings, outbound }) {
      const sending = { settings, host: request.host };
      const stored = await inScope((scope) => getStoredQuote(scope, params.uuid));
      if (stored.currency === 'GBP' && !stored.pricing)
        await refreshRate(inScope, { settings, outbound });
      await rehearse(inScope, params.uuid, sending);
      return inScope(async (scope) => ({
        delivery: await sendQuote(scope, params.uuid, body.expected_total, sending),
        data: await getQuote(scope, params.uuid),
      }));
    },
  }),
  transferRoute({
    method: 'POST',
    path: '/v1/quotes/:uuid/accept',
    summary: 'Record that the customer accepted in some other way, and provision the licence once',
    access: 'quotes:approve',
    params: byUuid,
    body: signature,
    response: z.object({ data: quote, invitation: delivery.nullable() }),
    handle: (inScope, { params, body, settings, request: { host } }) =>
      inScope(async (scope) => ({
        invitation: await acceptQuote(scope, await lockQuote(scope, params.uuid), body, {
          settings,
          host,
        }),
        data: await getQuote(scope, params.uuid),
      })),
  }),
  route({
    method: 'POST',
    path: '/v1/quotes/:uuid/decline',
    summary: 'Record that the customer declined',
    access: 'quotes:update',
    params: byUuid,
    body: refusal,
    response: item(quote),
    async handle(scope, { params, body }) {
      await declineQuote(scope, await lockQuote(scope, params.uuid), body.reason);
      return { data: await getQuote(scope, params.uuid) };
    },
  }),
  route({
    method: 'POST',
    path: '/v1/quotes/:uuid/withdraw',
    summary: 'Take back a quote that was sent',
    access: 'quotes:update',
    params: byUuid,
    response: item(quote),
    async handle(scope, { params }) {
      await withdrawQuote(scope, await lockQuote(scope, params.uuid));
      return { data: await getQuote(scope, params.uuid) };
    },
  }),
  transferRoute({
    method: 'GET',
    path: '/v1/quotes/:uuid/print',
    summary: "Download a quote as a PDF, in its seller's brand",
    access: 'quotes:view',
    params: byUuid,
    response: filePart,
    contentType: 'application/pdf',
    handle: async (inScope, { params, reply }) =>
      sendPdf(
        reply,
        await inScope(async (scope) =>
          printableOf(scope, await getStoredQuote(scope, params.uuid)),
        ),
      ),
  }),
];
