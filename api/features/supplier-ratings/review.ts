import { requireStaff } from '../../platform/access/actor';
import type { Scope } from '../../platform/access/scope';
import { audit } from '../../platform/audit';
import { found } from '../../platform/errors';
import { now } from '../../platform/time';
import { announceIncidents, lockAssessment, rescoreSupplier } from './ledger';
import type { Finding } from './tables';

/** Publishes a finding to every follower, or takes it out of their lists and the score. It answers with its assessment. */
export async function reviewFinding(
  scope: Scope,
  uuid: string,
  review: Finding['review'],
): Promise<string> {
  const { db, actor } = scope;
  const read = db.selectFrom('supplier_findings').selectAll().where('uuid', '=', uuid);
  const { assessment_uuid: assessmentUuid } = found(await read.executeTakeFirst(), 'Finding');
  requireStaff(actor);
  const assessment = found(await lockAssessment(scope, assessmentUuid), 'Supplier');
  const finding = await read.executeTakeFirstOrThrow();
  if (finding.review === review) return assessmentUuid;
  await db
    .updateTable('supplier_findings')
    .set({ review, reviewed_at: now() })
    .where('uuid', '=', uuid)
    .execute();
  await audit(scope, {
    companyUuid: null,
    action: `supplier_finding.${review}`,
    subjectUuids: [uuid],
  });
  if (review === 'approved' && !finding.resolved_at)
    await announceIncidents(scope, assessmentUuid, [finding]);
  await rescoreSupplier(scope, assessment, now());
  return assessmentUuid;
}
