import { sql } from 'kysely';
import type { Scope } from '../../platform/access/scope';
import { now } from '../../platform/time';
import { applyDecision, isActive, reopen } from '../risks/lifecycle';
import type { StoredRisk } from '../risks/tables';
import { changeRisks, lockRisksWhere } from '../risks/triage';
import type { StoredTakedown } from './tables';

// Call these before saving the takedown: deleting its risk takes the same two locks in this order.

async function changeLinkedRisk(
  scope: Scope,
  { risk_uuid: riskUuid }: StoredTakedown,
  action: string,
  change: (risk: StoredRisk) => StoredRisk,
): Promise<void> {
  if (!riskUuid) return;
  const risks = await lockRisksWhere(scope, sql`uuid = ${riskUuid}`);
  await changeRisks(scope, risks, change, { action });
}

export function resolveLinkedRisk(scope: Scope, takedown: StoredTakedown): Promise<void> {
  const decision = { status: 'resolved', resolvedComment: 'The site was taken down.' } as const;
  return changeLinkedRisk(scope, takedown, 'risk.taken_down', (risk) =>
    isActive(risk.status) ? applyDecision(risk, decision, now()) : risk,
  );
}

/** An ignored risk stays ignored, as it does when a scan sees it again. */
export function reopenLinkedRisk(scope: Scope, takedown: StoredTakedown): Promise<void> {
  return changeLinkedRisk(scope, takedown, 'risk.came_back', (risk) =>
    risk.status === 'resolved' ? reopen(risk, now()) : risk,
  );
}

/** When a takedown ended this risk, if the risk is still resolved and the site has not come back. */
export async function takenDownAt(
  { db }: Scope,
  companyUuid: string,
  fingerprint: string,
): Promise<string | null> {
  const takedown = await db
    .selectFrom('takedowns')
    .innerJoin('risks', 'risks.uuid', 'takedowns.risk_uuid')
    .select('takedowns.finished_at')
    .where('takedowns.company_uuid', '=', companyUuid)
    .where('takedowns.outcome', '=', 'taken_down')
    .where('takedowns.came_back_at', 'is', null)
    .where('risks.fingerprint', '=', fingerprint)
    .where('risks.status', '=', 'resolved')
    .executeTakeFirst();
  return takedown?.finished_at ?? null;
}
