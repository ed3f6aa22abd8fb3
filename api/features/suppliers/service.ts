import { domainToUnicode } from 'node:url';
import { sql } from 'kysely';
import { pastTenants, type Scope } from '../../platform/access/scope';
import { audit } from '../../platform/audit';
import { isAnyOf } from '../../platform/database/database';
import { ApiError, invalid } from '../../platform/errors';
import { requireAll } from '../../platform/http/bulk';
import { now } from '../../platform/time';
import { controlsOf } from '../checks/controls';
import { requireRoom } from '../licences/limits';
import { getAssessment } from '../supplier-ratings/queries';
import { assessNow, IS_DUE, requestAssessment, SUPPLIER_INTEL } from '../supplier-ratings/queue';
import { admitAssignee } from '../users/assigning';
import { getSupplier, listSuppliers } from './queries';
import type { SupplierChanges } from './schemas';

/** The domain's one assessment, which is made or renewed if it has to be. */
function assessmentFor(caller: Scope, companyUuid: string, domain: string): Promise<string> {
  return pastTenants(caller, async (scope) => {
    const { uuid, is_due: isDue } = await scope.db
      .insertInto('supplier_assessments')
      .values({ domain, is_demo: sql`(select is_demo from companies where uuid = ${companyUuid})` })
      .onConflict((conflict) => conflict.columns(['domain', 'is_demo']).doUpdateSet({ domain }))
      .returning(['uuid', IS_DUE.as('is_due')])
      .executeTakeFirstOrThrow();
    if (isDue) await requestAssessment(scope, uuid);
    return uuid;
  });
}

async function requireOwner(
  scope: Scope,
  companyUuid: string,
  userUuid: string | null | undefined,
): Promise<void> {
  if (!userUuid) return;
  const refusal = invalid('owner_uuid', "That user cannot work on this company's suppliers.");
  await admitAssignee(scope, companyUuid, userUuid, refusal);
}

/** `domain` is as `readSupplierDomain` gives it. */
export async function addSupplier(
  scope: Scope,
  companyUuid: string,
  domain: string,
  fields: SupplierChanges,
): Promise<string> {
  const { db } = scope;
  const taken = invalid('domain', `${domainToUnicode(domain)} is already on the list.`);
  const own = db
    .selectFrom('suppliers')
    .innerJoin('supplier_assessments as assessed', 'assessed.uuid', 'assessment_uuid')
    .where('company_uuid', '=', companyUuid);
  if (await own.select('domain').where('domain', '=', domain).executeTakeFirst()) throw taken;
  await requireRoom(
    scope,
    companyUuid,
    'supplier_limit',
    async () =>
      (
        await db
          .selectFrom('suppliers')
          .select(sql<number>`count(*)`.as('count'))
          .where('company_uuid', '=', companyUuid)
          .executeTakeFirstOrThrow()
      ).count,
  );
  await requireOwner(scope, companyUuid, fields.owner_uuid);
  const assessmentUuid = await assessmentFor(scope, companyUuid, domain);
  const added = await db
    .insertInto('suppliers')
    .values({
      ...fields,
      name: fields.name ?? domainToUnicode(domain),
      company_uuid: companyUuid,
      assessment_uuid: assessmentUuid,
    })
    .onConflict((conflict) => conflict.doNothing())
    .returning('uuid')
    .executeTakeFirst();
  if (!added) throw taken;
  await scope.enqueue(SUPPLIER_INTEL, { uuid: assessmentUuid });
  await audit(scope, {
    companyUuid,
    action: 'supplier.created',
    subjectUuids: [added.uuid],
    changes: { domain },
  });
  return added.uuid;
}

/** False when it changes nothing. */
export async function updateSupplier(
  scope: Scope,
  uuid: string,
  given: SupplierChanges,
): Promise<boolean> {
  const before = await getSupplier(scope, uuid);
  const companyUuid = before.company_uuid;
  const known = new Map(Object.entries(before));
  const changes = Object.fromEntries(
    Object.entries(given).filter(
      ([field, value]) => value !== undefined && value !== known.get(field),
    ),
  );
  if (Object.keys(changes).length === 0) return false;
  if ('owner_uuid' in changes) await requireOwner(scope, companyUuid, given.owner_uuid);
  await scope.db
    .updateTable('suppliers')
    .set({ ...given, updated_at: now() })
    .where('uuid', '=', uuid)
    .execute();
  if ('name' in changes) await scope.enqueue(SUPPLIER_INTEL, { uuid: before.assessment_uuid });
  await audit(scope, { companyUuid, action: 'supplier.updated', subjectUuids: [uuid], changes });
  return true;
}

/** All or nothing. The assessment stays for whoever else follows it. */
export async function removeSuppliers(scope: Scope, uuids: string[]): Promise<number> {
  const rows = requireAll(
    (await listSuppliers(scope, { uuids, sort_by: 'name' })).data,
    uuids,
    'Supplier',
  );
  await scope.db.deleteFrom('suppliers').where(isAnyOf('uuid', uuids)).execute();
  for (const { uuid, company_uuid: companyUuid, domain } of rows) {
    await audit(scope, {
      companyUuid,
      action: 'supplier.deleted',
      subjectUuids: [uuid],
      changes: { domain },
    });
  }
  return rows.length;
}

/** A supplier is somebody else, so its followers together may have it looked at once an hour. */
export async function reassess(scope: Scope, uuid: string): Promise<void> {
  const { company_uuid: companyUuid, assessment_uuid: assessmentUuid } = await getSupplier(
    scope,
    uuid,
  );
  const { obstacle } = await controlsOf(scope, companyUuid, 'supplier_rating');
  if (obstacle) throw new ApiError(422, 'NOT_SCANNABLE', obstacle);
  const assessment = await getAssessment(scope, assessmentUuid);
  const recent = await scope.db
    .selectFrom('supplier_assessments')
    .select('uuid')
    .where('uuid', '=', assessmentUuid)
    .where(sql<boolean>`not is_demo and attempted_at > now() - interval '1 hour'`)
    .executeTakeFirst();
  if (recent && !scope.actor.isStaff)
    throw new ApiError(409, 'CONFLICT', 'It was looked at less than an hour ago. Try again later.');
  await pastTenants(scope, (shared) => assessNow(shared, assessment));
  await audit(scope, { companyUuid, action: 'supplier.reassessed', subjectUuids: [uuid] });
}
