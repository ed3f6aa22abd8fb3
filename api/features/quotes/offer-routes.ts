import { z } from 'zod';
import { item } from '../../platform/http/fields';
import { publicRoute, type Route } from '../../platform/http/route';
import { filePart } from '../../platform/http/upload';
import { onBehalfOf } from '../auth/sessions';
import { delivery } from '../invitations/schemas';
import { declineQuote } from './lifecycle';
import { acceptOffer, lockByToken, offerOf } from './offers';
import { printableOf, sendPdf } from './pdf';
import { offer, offerLink, refusal, signature } from './schemas';

export const offerRoutes: Route[] = [
  publicRoute({
    method: 'GET',
    path: '/v1/offer',
    summary: 'Read a quote by the link that its customer was sent',
    throttle: 60,
    query: offerLink,
    response: item(offer),
    handle: ({ transact }, { query, request }) =>
      transact(onBehalfOf(request, null), async (scope) => ({
        data: await offerOf(scope, await lockByToken(scope, query.token)),
      })),
  }),
  publicRoute({
    method: 'GET',
    path: '/v1/offer/print',
    summary: 'Download that quote as a PDF',
    throttle: 10,
    query: offerLink,
    response: filePart,
    contentType: 'application/pdf',
    async handle({ transact }, { query, request, reply }) {
      const printable = await transact(onBehalfOf(request, null), async (scope) =>
        printableOf(scope, await lockByToken(scope, query.token)),
      );
      return sendPdf(reply, printable);
    },
  }),
  publicRoute({
    method: 'POST',
    path: '/v1/offer/accept',
    summary: 'Accept that quote, which provisions its licence once. A new customer is invited',
    throttle: 30,
    body: signature.extend(offerLink.shape),
    response: z.object({ data: offer, invitation: delivery.nullable() }),
    handle: (services, { body, request }) => acceptOffer(services, request, body),
  }),
  publicRoute({
    method: 'POST',
    path: '/v1/offer/decline',
    summary: 'Decline that quote',
    throttle: 30,
    body: refusal.extend(offerLink.shape),
    response: item(offer),
    handle: ({ transact }, { body: { token, reason }, request }) =>
      transact(onBehalfOf(request, null), async (scope) => {
        await declineQuote(scope, await lockByToken(scope, token), reason);
        return { data: await offerOf(scope, await lockByToken(scope, token)) };
      }),
  }),
];
