import { z } from 'zod';
import { forbidden } from '../../platform/errors';
import { item, uuid } from '../../platform/http/fields';
import { transferRoute, type Route } from '../../platform/http/route';
import { requireCompany } from '../companies/selection';
import { LEAK_CHECKS } from './plugins';
import { providersOf } from './queries';
import { leakProvider, type LeakProvider } from './schemas';

export const leakSearchRoutes: Route[] = [
  transferRoute({
    method: 'GET',
    path: '/v1/leak-providers',
    summary: 'Say whether each provider of leaks has searched for a company, and if not, why',
    access: 'risks:viewAny',
    query: z.strictObject({ company_uuid: uuid.optional() }),
    response: item(z.object({ providers: z.array(leakProvider) })),
    handle: (inScope, { query, settings }) =>
      inScope(async (scope) => {
        if (scope.actor.isConfined) throw forbidden();
        const companyUuid = await requireCompany(scope, query.company_uuid);
        const providers: LeakProvider[] = [];
        for (const check of LEAK_CHECKS)
          providers.push(...(await providersOf(scope, settings, companyUuid, check)));
        return { data: { providers } };
      }),
  }),
];
