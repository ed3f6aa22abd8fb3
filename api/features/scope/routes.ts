import { z } from 'zod';
import type { Scope } from '../../platform/access/scope';
import { batchRoute } from '../../platform/http/batch';
import { byUuid, item, uuid } from '../../platform/http/fields';
import { route, type Route } from '../../platform/http/route';
import { catalogueRoutes } from './catalogue-routes';
import { domainRoutes } from './domain-routes';
import { filterRoutes } from './filter-routes';
import { getProfile, skipStep } from './profile';
import { rangeRoutes } from './range-routes';
import { scopeProfile } from './schemas';
import { SCOPE_STEPS } from './tables';

const configuredScope = z.record(z.enum(SCOPE_STEPS), z.boolean());

async function configuredScopeOf(
  scope: Scope,
  companyUuid: string,
): Promise<z.infer<typeof configuredScope>> {
  const { steps } = await getProfile(scope, companyUuid);
  const done = steps.filter((state) => state.is_done).map(({ step }) => step);
  return configuredScope.parse(
    Object.fromEntries(SCOPE_STEPS.map((step) => [step, done.includes(step)])),
  );
}

export const scopeRoutes: Route[] = [
  route({
    method: 'GET',
    path: '/v1/profiles',
    summary: "Read a company's scope at a glance",
    access: 'domains:viewAny',
    query: z.strictObject({ company_uuid: uuid.optional() }),
    response: item(scopeProfile),
    handle: async (scope, { query }) => ({ data: await getProfile(scope, query.company_uuid) }),
  }),
  batchRoute({
    name: 'company-profiles',
    summary: 'Read the scope of several companies at a glance',
    access: 'domains:viewAny',
    query: {},
    result: scopeProfile,
    load: getProfile,
  }),
  route({
    method: 'GET',
    path: '/v1/companies/:uuid/configured-scope',
    summary: 'Read which steps of its scope a company has done',
    access: 'domains:viewAny',
    params: byUuid,
    response: item(configuredScope),
    handle: async (scope, { params }) => ({ data: await configuredScopeOf(scope, params.uuid) }),
  }),
  route({
    method: 'PUT',
    path: '/v1/companies/:uuid/configured-scope',
    summary: 'Mark a step as not needed, or as needed after all',
    access: 'domains:update',
    params: byUuid,
    body: z.object({ step: z.enum(SCOPE_STEPS).exclude(['domains']), is_skipped: z.boolean() }),
    response: item(configuredScope),
    async handle(scope, { params, body }) {
      await skipStep(scope, params.uuid, body.step, body.is_skipped);
      return { data: await configuredScopeOf(scope, params.uuid) };
    },
  }),
  ...domainRoutes,
  ...rangeRoutes,
  ...filterRoutes,
  ...catalogueRoutes,
];
