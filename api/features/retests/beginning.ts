import { sql } from 'kysely';
import type { Scope } from '../../platform/access/scope';
import { audit } from '../../platform/audit';
import { IS_RETESTING } from '../risks/queries';
import { retest } from './job';

/** Queues a retest, unless one is under way. The caller has found that the risk can have one. */
export async function beginRetest(
  scope: Scope,
  companyUuid: string,
  riskUuid: string,
): Promise<void> {
  const begun = await scope.db
    .updateTable('risk_details')
    .set({ retest_requested_at: sql`now()` })
    .where('risk_uuid', '=', riskUuid)
    .where(sql<boolean>`not ${IS_RETESTING}`)
    .executeTakeFirst();
  if (begun.numUpdatedRows === 0n) return;
  await scope.enqueue(retest, { companyUuid, riskUuid });
  await audit(scope, { companyUuid, action: 'risk.retested', subjectUuids: [riskUuid] });
}
