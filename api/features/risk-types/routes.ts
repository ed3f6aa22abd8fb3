import { sql } from 'kysely';
import { z } from 'zod';
import type { Scope } from '../../platform/access/scope';
import { audit } from '../../platform/audit';
import { isAnyOf } from '../../platform/database/database';
import { found, invalid } from '../../platform/errors';
import { byUuid, item, name, noContent, storedUuid } from '../../platform/http/fields';
import { containing, listFields, listOf, paginate } from '../../platform/http/list';
import { route, type Route } from '../../platform/http/route';

const riskType = z
  .object({ uuid: storedUuid, name: z.string(), description: z.string() })
  .meta({ id: 'RiskType' });
const riskTypeFields = z.object({ name, description: z.string().trim().max(2000).optional() });

function record(scope: Scope, action: string, uuid: string, changes?: object): Promise<void> {
  return audit(scope, { companyUuid: null, action, subjectUuids: [uuid], changes });
}

export const riskTypeRoutes: Route[] = [
  route({
    method: 'GET',
    path: '/v1/risk-types',
    summary: 'List the risk types, which all companies share',
    access: 'riskTypes:viewAny',
    query: z.strictObject(listFields('name')),
    response: listOf(riskType),
    handle({ db }, { query }) {
      let rows = db.selectFrom('risk_types').selectAll();
      if (query.uuids) rows = rows.where(isAnyOf('uuid', query.uuids));
      if (query.search) rows = rows.where('name', 'ilike', containing(query.search));
      return paginate(db, rows, query, { sorts: { name: [sql`lower(name)`] } });
    },
  }),
  route({
    method: 'GET',
    path: '/v1/risk-types/:uuid',
    summary: 'Read a risk type',
    access: 'riskTypes:view',
    params: byUuid,
    response: item(riskType),
    async handle({ db }, { params }) {
      const type = await db
        .selectFrom('risk_types')
        .selectAll()
        .where('uuid', '=', params.uuid)
        .executeTakeFirst();
      return { data: found(type, 'Risk type') };
    },
  }),
  route({
    method: 'POST',
    path: '/v1/risk-types',
    summary: 'Create a risk type',
    access: 'riskTypes:createGlobal',
    status: 201,
    body: riskTypeFields,
    response: item(riskType),
    async handle(scope, { body }) {
      const type = await scope.db
        .insertInto('risk_types')
        .values(body)
        .onConflict((conflict) => conflict.doNothing())
        .returningAll()
        .executeTakeFirst();
      if (!type) throw invalid('name', 'This value already exists');
      await record(scope, 'risk_type.created', type.uuid, body);
      return { data: type };
    },
  }),
  route({
    method: 'PUT',
    path: '/v1/risk-types/:uuid',
    summary: 'Change a risk type',
    access: 'riskTypes:createGlobal',
    params: byUuid,
    body: riskTypeFields,
    response: item(riskType),
    async handle(scope, { params, body }) {
      const type = await scope.db
        .updateTable('risk_types')
        .set(body)
        .where('uuid', '=', params.uuid)
        .returningAll()
        .executeTakeFirst();
      await record(scope, 'risk_type.updated', params.uuid, body);
      return { data: found(type, 'Risk type') };
    },
  }),
  route({
    method: 'DELETE',
    path: '/v1/risk-types/:uuid',
    summary: 'Delete a risk type that is not built in and that no risk has',
    access: 'riskTypes:createGlobal',
    status: 204,
    params: byUuid,
    response: noContent,
    async handle(scope, { params }) {
      const type = await scope.db
        .deleteFrom('risk_types')
        .where('uuid', '=', params.uuid)
        .returning('key')
        .executeTakeFirst();
      if (found(type, 'Risk type').key)
        throw invalid('uuid', 'A built-in risk type cannot be deleted.');
      await record(scope, 'risk_type.deleted', params.uuid);
      return undefined;
    },
  }),
];
