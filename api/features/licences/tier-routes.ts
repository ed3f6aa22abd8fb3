import { z } from 'zod';
import { item } from '../../platform/http/fields';
import { route, type Route } from '../../platform/http/route';
import { givenLimits, tier, tierLimits } from './schemas';
import { listTiers, setTierLimits } from './tier-limits';

export const tierRoutes: Route[] = [
  route({
    method: 'GET',
    path: '/v1/license-tiers',
    summary: "Read each tier's limits",
    access: 'signedIn',
    response: item(z.array(tierLimits)),
    handle: async (scope) => ({ data: await listTiers(scope) }),
  }),
  route({
    method: 'PUT',
    path: '/v1/license-tiers/:tier',
    summary:
      "Set a tier's limits, for every company. One that is left out is built-in again. Staff only",
    access: 'settings:update',
    params: z.object({ tier }),
    body: z.object({ limits: givenLimits.default({}) }),
    response: item(z.array(tierLimits)),
    async handle(scope, { params, body }) {
      await setTierLimits(scope, params.tier, body.limits);
      return { data: await listTiers(scope) };
    },
  }),
];
