import { z } from 'zod';
import { requirePermission, requireStaff } from '../../platform/access/actor';
import type { JobName, Scope } from '../../platform/access/scope';
import { audit } from '../../platform/audit';
import { json } from '../../platform/database/database';
import { refusalOf, rehearse } from '../../platform/database/savepoints';
import { ApiError } from '../../platform/errors';
import { groupedBy } from '../../platform/grouping';
import { actionOf, changeIn, type Action } from './actions';
import { getOperation } from './queries';
import type { BulkPreview, BulkRequest } from './schemas';
import { closeOperation } from './steps';
import type { Change } from './tables';
import { targetsOf, type Target } from './targets';

export const bulkTurn: JobName<{ uuid: string }> = {
  name: 'bulk-operation',
  parse: (data) => z.object({ uuid: z.string() }).parse(data),
};

async function permittedChange(scope: Scope, request: BulkRequest): Promise<Change> {
  requireStaff(scope.actor);
  const change = await changeIn(scope, request);
  for (const needed of actionOf(change).permissions) requirePermission(scope.actor, needed);
  return change;
}

/** Members share a pool, so whether one's licence fits depends on those before it. Only trying tells. */
async function poolRefusals(
  scope: Scope,
  action: Action,
  targets: Target[],
): Promise<Map<string, string>> {
  const refusals = new Map<string, string>();
  const members = targets.filter((target) => target.organisation_uuid && !target.obstacle);
  for (const own of groupedBy(members, (member) => member.organisation_uuid).values()) {
    await rehearse(scope, async (trial) => {
      for (const { uuid } of own) {
        const refusal = await refusalOf(trial, () => action.apply(trial, uuid));
        if (refusal) refusals.set(uuid, refusal.message);
      }
    });
  }
  return refusals;
}

export async function previewOperation(scope: Scope, request: BulkRequest): Promise<BulkPreview> {
  const change = await permittedChange(scope, request);
  const action = actionOf(change);
  const targets = await targetsOf(scope, request, action);
  const refusals = await poolRefusals(scope, action, change.action === 'licence' ? targets : []);
  const companies = targets.map((target) => {
    const obstacle = target.obstacle ?? refusals.get(target.uuid);
    return {
      company_uuid: target.uuid,
      name: target.name,
      is_skipped: obstacle !== undefined,
      note: obstacle ?? action.effect(target),
    };
  });
  return { summary: action.summary, companies };
}

/** Fixes which companies are meant, and queues the work. */
export async function startOperation(
  scope: Scope,
  request: BulkRequest,
  expectedCount: number,
): Promise<string> {
  const { db, actor } = scope;
  const change = await permittedChange(scope, request);
  const action = actionOf(change);
  const targets = await targetsOf(scope, request, action);
  if (targets.length !== expectedCount) {
    const message = `The number of companies selected is now ${targets.length}, not ${expectedCount}. Nothing was started. Preview it again.`;
    throw new ApiError(409, 'COUNT_CHANGED', message);
  }
  const { uuid } = await db
    .insertInto('bulk_operations')
    .values({ change: json(change), user_uuid: actor.userUuid })
    .returning('uuid')
    .executeTakeFirstOrThrow();
  await db
    .insertInto('bulk_results')
    .values(
      targets.map((one, position) => ({ operation_uuid: uuid, target_uuid: one.uuid, position })),
    )
    .execute();
  await audit(scope, {
    companyUuid: null,
    action: 'bulk_operation.started',
    subjectUuids: [uuid],
    changes: { label: action.summary, companies: targets.length },
  });
  await scope.enqueue(bulkTurn, { uuid });
  return uuid;
}

/** What has been done stays done. */
export async function stopOperation(scope: Scope, uuid: string): Promise<void> {
  const operation = await getOperation(scope, uuid);
  for (const needed of actionOf(operation.change).permissions)
    requirePermission(scope.actor, needed);
  if (operation.finished_at) return;
  await closeOperation(scope, uuid, 'The operation was stopped before its turn.');
  await audit(scope, {
    companyUuid: null,
    action: 'bulk_operation.stopped',
    subjectUuids: [uuid],
    changes: { label: operation.summary },
  });
}
