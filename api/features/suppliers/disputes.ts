import { sql } from 'kysely';
import { requireStaff } from '../../platform/access/actor';
import type { Scope } from '../../platform/access/scope';
import { audit } from '../../platform/audit';
import { isAnyOf } from '../../platform/database/database';
import { ApiError, found, invalid } from '../../platform/errors';
import { emit } from '../../platform/events';
import { containing, paginate, type Page } from '../../platform/http/list';
import { now } from '../../platform/time';
import { inCompanies, inReach, selectCompanies } from '../companies/selection';
import { reviewFinding } from '../supplier-ratings/review';
import { getSupplier } from './queries';
import type { Decision, Dispute, DisputeListQuery, NewDispute } from './schemas';

export async function listDisputes(scope: Scope, query: DisputeListQuery): Promise<Page<Dispute>> {
  let rows = scope.db
    .selectFrom('supplier_disputes as disputes')
    .innerJoin('supplier_findings as finding', 'finding.uuid', 'finding_uuid')
    .selectAll('disputes')
    .select(['finding.name as finding_name', 'subject', 'evidence'])
    .where(query.supplier_uuid ? inReach(scope) : inCompanies(await selectCompanies(scope, query)));
  if (query.uuids) rows = rows.where(isAnyOf('disputes.uuid', query.uuids));
  if (query.supplier_uuid) rows = rows.where('supplier_uuid', '=', query.supplier_uuid);
  if (query.assessment_uuid) rows = rows.where('assessment_uuid', '=', query.assessment_uuid);
  if (query.status) rows = rows.where(isAnyOf('status', query.status));
  if (query.search)
    rows = rows.where(
      sql<boolean>`finding.name || ' ' || reason ilike ${containing(query.search)}`,
    );
  return paginate(scope.db, rows, query, {
    sorts: { created_at: [sql`created_at`] },
    tieBreak: [sql`disputes.uuid`],
  });
}

export async function getDispute(scope: Scope, disputeUuid: string): Promise<Dispute> {
  return found(
    (await listDisputes(scope, { uuids: [disputeUuid], sort_by: 'created_at' })).data[0],
    'Dispute',
  );
}

/** It stays in the score until staff uphold the dispute. */
export async function openDispute(scope: Scope, fields: NewDispute): Promise<string> {
  const { db } = scope;
  const { company_uuid: companyUuid, ...supplier } = await getSupplier(scope, fields.supplier_uuid);
  const finding = await db
    .selectFrom('supplier_findings')
    .select('name')
    .where('uuid', '=', fields.finding_uuid)
    .where('assessment_uuid', '=', supplier.assessment_uuid)
    .where('review', '=', 'approved')
    .where('resolved_at', 'is', null)
    .executeTakeFirst();
  if (!finding)
    throw invalid('finding_uuid', "That is not one of this supplier's current findings.");
  const added = await db
    .insertInto('supplier_disputes')
    .values({ ...fields, company_uuid: companyUuid })
    .onConflict((conflict) => conflict.doNothing())
    .returning('uuid')
    .executeTakeFirst();
  if (!added)
    throw new ApiError(
      409,
      'CONFLICT',
      'Your company has disputed this finding already, and staff have yet to decide.',
    );
  await audit(scope, {
    companyUuid,
    action: 'supplier_dispute.created',
    subjectUuids: [added.uuid],
  });
  await emit(scope, companyUuid, [
    {
      event: 'supplier.disputed',
      subject_type: 'supplier',
      subject_uuid: supplier.uuid,
      subject: supplier.name,
      description: `Disputed: ${finding.name}`,
      data: { dispute_uuid: added.uuid },
    },
  ]);
  return added.uuid;
}

/** Upholding takes the finding out of the score for every follower, and so settles their disputes of it too. */
export async function decideDispute(
  scope: Scope,
  disputeUuid: string,
  { is_upheld: isUpheld, answer }: Decision,
): Promise<void> {
  const before = await getDispute(scope, disputeUuid);
  requireStaff(scope.actor);
  if (isUpheld) await reviewFinding(scope, before.finding_uuid, 'rejected');
  const status = isUpheld ? 'upheld' : 'declined';
  const decided = await scope.db
    .updateTable('supplier_disputes')
    .set({
      status,
      decided_at: now(),
      answer: sql`case when uuid = ${disputeUuid} then ${answer || null} end`,
    })
    .where('status', '=', 'open')
    .where(
      isUpheld
        ? sql<boolean>`finding_uuid = ${before.finding_uuid}`
        : sql<boolean>`uuid = ${disputeUuid}`,
    )
    .returning([
      'uuid',
      'company_uuid',
      'supplier_uuid',
      sql<string>`(select name from suppliers where suppliers.uuid = supplier_uuid)`.as('name'),
    ])
    .execute();
  if (!decided.some((row) => row.uuid === disputeUuid))
    throw new ApiError(409, 'CONFLICT', 'This dispute has been decided already.');
  for (const {
    uuid: own,
    company_uuid: companyUuid,
    supplier_uuid: supplierUuid,
    name,
  } of decided) {
    await audit(scope, { companyUuid, action: `supplier_dispute.${status}`, subjectUuids: [own] });
    await emit(scope, companyUuid, [
      {
        event: 'supplier.dispute_decided',
        subject_type: 'supplier',
        subject_uuid: supplierUuid,
        subject: name,
        description: `Dispute ${status}: ${before.finding_name}`,
        data: { dispute_uuid: own, status },
      },
    ]);
  }
}
