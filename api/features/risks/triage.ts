import type { Expression, SqlBool } from 'kysely';
import { requirePermission } from '../../platform/access/actor';
import { pastGuards, type Scope } from '../../platform/access/scope';
import { isAnyOf } from '../../platform/database/database';
import { ApiError, invalid } from '../../platform/errors';
import { requireAll } from '../../platform/http/bulk';
import { now } from '../../platform/time';
import { lockInventory } from '../assets/service';
import { requireUnlocked } from '../free-licence/stand-ins';
import { admitAssignee } from '../users/assigning';
import { isReadable } from './filters';
import { eraseOpenHistory } from './guards';
import { commitChanges, type Cause } from './ledger';
import { applyDecision, type Decision } from './lifecycle';
import { standInsFor } from './reading';
import type { Kind, StoredRisk } from './tables';

/** Loads risks for a write, holding their companies' locks so that they stay as they were read. */
export async function lockRisksWhere(
  scope: Scope,
  condition: Expression<SqlBool>,
): Promise<StoredRisk[]> {
  const matching = scope.db.selectFrom('risks').where(condition);
  // Always in the same order, so that two writers of several companies cannot deadlock.
  const companies = await matching
    .select('company_uuid')
    .distinct()
    .orderBy('company_uuid')
    .execute();
  const companyUuids = companies.map((company) => company.company_uuid);
  for (const companyUuid of companyUuids) await lockInventory(scope, companyUuid);
  return matching.selectAll().where(isAnyOf('company_uuid', companyUuids)).execute();
}

export async function lockRisks(
  scope: Scope,
  uuids: readonly string[],
  kind?: Kind,
): Promise<StoredRisk[]> {
  const risks = await lockRisksWhere(scope, isReadable(scope, uuids, kind));
  for (const standIn of await standInsFor(scope, uuids, risks, kind)) requireUnlocked(standIn);
  return requireAll(risks, uuids, kind ?? 'Risk');
}

/** Commits `change` of each risk, company by company. Undefined deletes the risk. */
export async function changeRisks(
  scope: Scope,
  risks: readonly StoredRisk[],
  change: (risk: StoredRisk) => StoredRisk | undefined,
  cause: Cause,
): Promise<void> {
  for (const companyUuid of new Set(risks.map((risk) => risk.company_uuid))) {
    const own = risks.filter((risk) => risk.company_uuid === companyUuid);
    await commitChanges(
      scope,
      companyUuid,
      own.map((before) => ({ before, after: change(before) })),
      cause,
    );
  }
}

/** For bookkeeping that a customer sets off, which must reach the risks that their licence locks. */
export function changeRisksWhere(
  caller: Scope,
  condition: Expression<SqlBool>,
  change: (risk: StoredRisk) => StoredRisk,
  cause: Cause,
): Promise<void> {
  return pastGuards(caller, async (scope) =>
    changeRisks(scope, await lockRisksWhere(scope, condition), change, cause),
  );
}

/** Applies one decision to all of the risks, or refuses it for all of them. */
export async function decide(
  scope: Scope,
  risks: readonly StoredRisk[],
  decision: Decision,
): Promise<void> {
  const at = now();
  if (decision.severity) requirePermission(scope.actor, 'risks:update');
  if (decision.assignedUuid !== undefined) requirePermission(scope.actor, 'risks:assign');
  if (decision.ignoredUntil && decision.ignoredUntil <= at) {
    throw invalid('ignored_until', 'The date until which to ignore must be in the future.');
  }
  if (decision.review && risks.some(({ review }) => review === 'out_of_scope')) {
    throw invalid(
      'uuid',
      'Its asset is not in scope. Put that in scope, and the risk is published.',
    );
  }
  if (decision.assignedUuid) {
    for (const companyUuid of new Set(risks.map((risk) => risk.company_uuid))) {
      await admitAssignee(
        scope,
        companyUuid,
        decision.assignedUuid,
        invalid('assigned_uuid', "That user cannot work on this company's risks."),
      );
    }
  }
  const cause = { action: 'risk.updated', changes: decision };
  await changeRisks(scope, risks, (risk) => applyDecision(risk, decision, at), cause);
}

/** For a selection made by a filter: it must still be the size that the person was shown. */
export function requireCount(risks: readonly StoredRisk[], expected: number): void {
  if (risks.length === expected) return;
  throw new ApiError(
    409,
    'COUNT_CHANGED',
    `This group now has ${risks.length} records, not ${expected}, so nothing was moved. Check it and try again.`,
  );
}

export async function deleteRisks(scope: Scope, risks: readonly StoredRisk[]): Promise<void> {
  await eraseOpenHistory(scope, risks);
  await changeRisks(scope, risks, () => undefined, { action: 'risk.deleted' });
}
