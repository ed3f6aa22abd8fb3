import type { Scope } from '../../platform/access/scope';
import { audit } from '../../platform/audit';
import { insertMany } from '../../platform/database/bulk';
import { isAnyOf, lockKey } from '../../platform/database/database';
import { invalid } from '../../platform/errors';
import { requireCompany } from '../companies/selection';
import type { Industry } from './schemas';

export async function industriesOf(scope: Scope, companyUuid: string): Promise<Industry[]> {
  return scope.db
    .selectFrom('company_industries')
    .innerJoin('industries', 'industries.uuid', 'industry_uuid')
    .select(['uuid', 'name'])
    .where('company_uuid', '=', await requireCompany(scope, companyUuid))
    .orderBy('name')
    .execute();
}

export async function setIndustries(
  scope: Scope,
  companyUuid: string,
  uuids: string[],
): Promise<Industry[]> {
  const { db } = scope;
  await requireCompany(scope, companyUuid);
  const chosen = await db
    .selectFrom('industries')
    .selectAll()
    .where(isAnyOf('uuid', uuids))
    .execute();
  if (chosen.length !== new Set(uuids).size)
    throw invalid('industry_uuids', 'An industry is not in the list.');
  await lockKey(db, `industries:${companyUuid}`);
  await db.deleteFrom('company_industries').where('company_uuid', '=', companyUuid).execute();
  await insertMany(
    db,
    'company_industries',
    chosen.map(({ uuid }) => ({ company_uuid: companyUuid, industry_uuid: uuid })),
  );
  await audit(scope, {
    companyUuid,
    action: 'company.industries_changed',
    subjectUuids: [companyUuid],
    changes: { names: chosen.map(({ name }) => name) },
  });
  return industriesOf(scope, companyUuid);
}
