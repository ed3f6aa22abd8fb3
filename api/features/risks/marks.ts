import { sql } from 'kysely';
import type { Scope } from '../../platform/access/scope';
import { json } from '../../platform/database/database';
import { commitChanges } from './ledger';
import { applyDecision, isActive } from './lifecycle';
import type { Evidence } from './observation';
import type { LastCheck, StoredRisk } from './tables';

/** What a check last said of a risk. */
export interface Mark {
  risk: StoredRisk;
  checkKey: string;
  lastCheck: LastCheck;
  /** What shows that it is gone. */
  proof?: Evidence;
}

/** A proof from before the risk was last reopened proves nothing now. */
const CURRENT_PROOF = sql`case when (stored.proof ->> 'checked_at')::timestamptz
  >= coalesce(risks.reopened_at, '-infinity') then stored.proof end`;

/** Resolves the active risks that have a proof, and notes each one's last check. */
export async function applyMarks(
  scope: Scope,
  { companyUuid, at }: { companyUuid: string; at: string },
  marks: readonly Mark[],
): Promise<void> {
  if (marks.length === 0) return;
  const fixed = marks.filter(({ risk, proof }) => proof && isActive(risk.status));
  const changes = fixed.map(({ risk, lastCheck }) => ({
    before: risk,
    after: applyDecision(
      risk,
      {
        status: 'resolved',
        resolvedComment: lastCheck.note ?? 'A check found that it is no longer there.',
      },
      at,
    ),
  }));
  await commitChanges(scope, companyUuid, changes, { action: 'risk.proved_fixed' });
  const rows = marks.map(({ risk, checkKey, lastCheck, proof }) => ({
    risk_uuid: risk.uuid,
    check_key: checkKey,
    last_check: lastCheck,
    // One that a person resolved gets its proof now. One that is ignored stays as it is.
    proof: proof && risk.status !== 'ignored' ? { ...proof, checked_at: at } : null,
  }));
  await sql`update risk_details as stored set check_key = mark.check_key, last_check = mark.last_check,
      proof = case when mark.last_check ->> 'verdict' <> 'present' then coalesce(${CURRENT_PROOF}, mark.proof) end
    from jsonb_populate_recordset(null::risk_details, ${json(rows)}) as mark
      join risks on risks.uuid = mark.risk_uuid
    where stored.risk_uuid = mark.risk_uuid
      and stored.risk_uuid = any(${rows.map((row) => row.risk_uuid)})`.execute(scope.db);
}
