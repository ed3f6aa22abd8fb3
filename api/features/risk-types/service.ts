import type { Scope } from '../../platform/access/scope';
import { audit } from '../../platform/audit';
import { found, invalid } from '../../platform/errors';
import type { RiskType, RiskTypeFields } from './schemas';

function record(scope: Scope, action: string, uuid: string, changes?: object): Promise<void> {
  return audit(scope, { companyUuid: null, action, subjectUuids: [uuid], changes });
}

export async function createRiskType(scope: Scope, fields: RiskTypeFields): Promise<RiskType> {
  const type = await scope.db
    .insertInto('risk_types')
    .values(fields)
    .onConflict((conflict) => conflict.doNothing())
    .returningAll()
    .executeTakeFirst();
  if (!type) throw invalid('name', 'This value already exists');
  await record(scope, 'risk_type.created', type.uuid, fields);
  return type;
}

export async function updateRiskType(
  scope: Scope,
  uuid: string,
  fields: RiskTypeFields,
): Promise<RiskType> {
  const type = await scope.db
    .updateTable('risk_types')
    .set(fields)
    .where('uuid', '=', uuid)
    .returningAll()
    .executeTakeFirst();
  await record(scope, 'risk_type.updated', uuid, fields);
  return found(type, 'Risk type');
}

export async function deleteRiskType(scope: Scope, uuid: string): Promise<void> {
  const type = await scope.db
    .deleteFrom('risk_types')
    .where('uuid', '=', uuid)
    .returning('key')
    .executeTakeFirst();
  if (found(type, 'Risk type').key)
    throw invalid('uuid', 'A built-in risk type cannot be deleted.');
  await record(scope, 'risk_type.deleted', uuid);
}
