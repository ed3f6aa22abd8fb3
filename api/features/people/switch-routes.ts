import { z } from 'zod';
import type { Scope } from '../../platform/access/scope';
import { audit } from '../../platform/audit';
import { batchRoute } from '../../platform/http/batch';
import { byUuid, item } from '../../platform/http/fields';
import { route, type Route } from '../../platform/http/route';
import { requireCompany } from '../companies/selection';

const switches = z
  .object({ auto_scope_people: z.boolean(), strict_email_scope: z.boolean() })
  .meta({ id: 'PeopleScope' });
type Switches = z.infer<typeof switches>;

async function getSwitches(scope: Scope, companyUuid: string): Promise<Switches> {
  return scope.db
    .selectFrom('companies')
    .select(['auto_scope_people', 'strict_email_scope'])
    .where('uuid', '=', await requireCompany(scope, companyUuid))
    .executeTakeFirstOrThrow();
}

function routesOf(key: keyof Switches, meaning: string): Route[] {
  const path = `/v1/companies/:uuid/${key.replaceAll('_', '-')}`;
  const state = z.object({ enabled: z.boolean() });
  return [
    route({
      method: 'GET',
      path,
      summary: `Read whether ${meaning}`,
      access: 'people:viewAny',
      params: byUuid,
      response: item(state),
      handle: async (scope, { params }) => ({
        data: { enabled: (await getSwitches(scope, params.uuid))[key] },
      }),
    }),
    route({
      method: 'PUT',
      path,
      summary: `Set whether ${meaning}`,
      access: 'people:updateSettings',
      params: byUuid,
      body: state,
      response: item(state),
      async handle(scope, { params, body }) {
        const companyUuid = await requireCompany(scope, params.uuid);
        const changes = { [key]: body.enabled };
        await scope.db
          .updateTable('companies')
          .set(changes)
          .where('uuid', '=', companyUuid)
          .execute();
        await audit(scope, {
          companyUuid,
          action: 'company.updated',
          subjectUuids: [companyUuid],
          changes,
        });
        return { data: body };
      },
    }),
  ];
}

export const switchRoutes: Route[] = [
  ...routesOf('auto_scope_people', 'a leaked address at a verified domain becomes a person'),
  ...routesOf(
    'strict_email_scope',
    "leaks are kept only for the addresses of the company's people",
  ),
  batchRoute({
    name: 'company-people-scope',
    summary: 'Read auto-scope and strict email scope of several companies',
    access: 'people:viewAny',
    query: {},
    result: switches,
    load: getSwitches,
  }),
];
