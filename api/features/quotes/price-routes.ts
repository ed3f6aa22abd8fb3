import { z } from 'zod';
import { found } from '../../platform/errors';
import { byUuid, item } from '../../platform/http/fields';
import { listFields, listOf } from '../../platform/http/list';
import { route, transferRoute, type Route } from '../../platform/http/route';
import { requireSound } from './drafts';
import { exchangeRate } from './money';
import { addPrice, changePrice, listPrices, loadMarket } from './price-list';
import { priceOf } from './pricing';
import { currentRate, refreshRate, setManualRate } from './rates';
import { priceItem, priceItemCreate, priceItemUpdate, pricing, quoteTerms, rate } from './schemas';

export const priceRoutes: Route[] = [
  route({
    method: 'GET',
    path: '/v1/quotes/line-items',
    summary: 'List what a quote can hold: the price list',
    access: 'quotes:viewAny',
    query: z.strictObject(listFields('position', 'name')),
    response: listOf(priceItem),
    handle: (scope, { query }) => listPrices(scope, query),
  }),
  route({
    method: 'POST',
    path: '/v1/quotes/line-items',
    summary: 'Add a service to the price list. Staff only',
    access: 'quotes:create',
    status: 201,
    body: priceItemCreate,
    response: item(priceItem),
    handle: async (scope, { body }) => ({ data: await addPrice(scope, body) }),
  }),
  route({
    method: 'GET',
    path: '/v1/quotes/line-items/:uuid',
    summary: 'Read an item of the price list',
    access: 'quotes:view',
    params: byUuid,
    response: item(priceItem),
    async handle(scope, { params }) {
      const { data } = await listPrices(scope, { uuids: [params.uuid], sort_by: 'name' });
      return { data: found(data[0], 'Item') };
    },
  }),
  route({
    method: 'PUT',
    path: '/v1/quotes/line-items/:uuid',
    summary: 'Change an item of the price list, or take it off sale. Staff only',
    access: 'quotes:update',
    params: byUuid,
    body: priceItemUpdate,
    response: item(priceItem),
    handle: async (scope, { params, body }) => ({
      data: await changePrice(scope, params.uuid, body),
    }),
  }),
  transferRoute({
    method: 'POST',
    path: '/v1/quotes/pricing',
    summary:
      'Work out what some items would cost, and save nothing. Null when it needs a rate and has none',
    access: 'quotes:view',
    body: quoteTerms,
    response: item(pricing.nullable()),
    async handle(inScope, { body, ...access }) {
      if (body.currency === 'GBP') await refreshRate(inScope, access);
      return inScope(async (scope) => {
        const market = await loadMarket(scope);
        requireSound(body.items, market.items, scope.actor.isStaff);
        return { data: priceOf(body, market) };
      });
    },
  }),
  transferRoute({
    method: 'GET',
    path: '/v1/currency',
    summary: "Read the rate from dollars to pounds. The source's is kept for an hour",
    access: 'quotes:view',
    query: z.strictObject({ from: z.literal('USD').optional(), to: z.literal('GBP').optional() }),
    response: item(rate),
    async handle(inScope, access) {
      await refreshRate(inScope, access);
      return { data: await inScope(currentRate) };
    },
  }),
  route({
    method: 'PUT',
    path: '/v1/currency',
    summary: 'Enter the rate to use while no source gives one. Staff only',
    access: 'quotes:update',
    body: z.object({ rate: exchangeRate.nullable() }),
    response: item(rate),
    async handle(scope, { body }) {
      await setManualRate(scope, body.rate);
      return { data: await currentRate(scope) };
    },
  }),
];
