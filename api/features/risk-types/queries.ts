import { sql } from 'kysely';
import type { Scope } from '../../platform/access/scope';
import { isAnyOf, json, type Db } from '../../platform/database/database';
import { found, invalid } from '../../platform/errors';
import { containing, paginate, type Page } from '../../platform/http/list';
import { BUILT_IN_RISK_TYPES, type RiskTypeKey } from './built-in';
import type { RiskType, RiskTypeListQuery } from './schemas';

export async function seedRiskTypes(owner: Db): Promise<void> {
  const types = Object.entries(BUILT_IN_RISK_TYPES).map(([key, type]) => ({ key, ...type }));
  await sql`insert into risk_types (key, name, description)
    select key, name, description from jsonb_populate_recordset(null::risk_types, ${json(types)})
    on conflict do nothing`.execute(owner);
}

/** A look-up from a built-in type's key to its uuid. */
export async function builtInRiskTypes({ db }: Scope): Promise<(key: RiskTypeKey) => string> {
  const types = await db
    .selectFrom('risk_types')
    .select(['key', 'uuid'])
    .where('key', 'is not', null)
    .execute();
  const uuids = new Map(types.map(({ key, uuid }) => [key, uuid]));
  return (key) => found(uuids.get(key), 'Risk type');
}

/** A look-up from a type's uuid to its name. */
export async function riskTypeNames({ db }: Scope): Promise<(uuid: string) => string> {
  const types = await db.selectFrom('risk_types').select(['uuid', 'name']).execute();
  const names = new Map(types.map(({ uuid, name }) => [uuid, name]));
  return (uuid) => found(names.get(uuid), 'Risk type');
}

export async function requireRiskType(
  { db }: Scope,
  uuid: string,
  field: string,
): Promise<{ uuid: string; name: string }> {
  const type = await db
    .selectFrom('risk_types')
    .select(['uuid', 'name'])
    .where('uuid', '=', uuid)
    .executeTakeFirst();
  if (!type) throw invalid(field, 'Risk type not found.');
  return type;
}

export function listRiskTypes({ db }: Scope, query: RiskTypeListQuery): Promise<Page<RiskType>> {
  let rows = db.selectFrom('risk_types').selectAll();
  if (query.uuids) rows = rows.where(isAnyOf('uuid', query.uuids));
  if (query.search) rows = rows.where('name', 'ilike', containing(query.search));
  return paginate(db, rows, query, { sorts: { name: [sql`lower(name)`] } });
}

export async function getRiskType({ db }: Scope, uuid: string): Promise<RiskType> {
  const type = await db
    .selectFrom('risk_types')
    .selectAll()
    .where('uuid', '=', uuid)
    .executeTakeFirst();
  return found(type, 'Risk type');
}
