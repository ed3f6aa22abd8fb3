import type { Scope } from '../../platform/access/scope';
import { refusalOf } from '../../platform/database/savepoints';
import { now } from '../../platform/time';
import type { Action } from './actions';
import type { BulkResult } from './schemas';
import { targetsOf } from './targets';

type Ending = Pick<BulkResult, 'outcome' | 'note'>;

export function pendingOf({ db }: Scope, operationUuid: string): Promise<{ uuid: string }[]> {
  return db
    .selectFrom('bulk_results')
    .select('uuid')
    .where('operation_uuid', '=', operationUuid)
    .where('outcome', '=', 'pending')
    .orderBy('position')
    .execute();
}

export async function endResult({ db }: Scope, uuid: string, ending: Ending): Promise<void> {
  await db
    .updateTable('bulk_results')
    .set(ending)
    .where('uuid', '=', uuid)
    .where('outcome', '=', 'pending')
    .execute();
}

async function attempt(scope: Scope, action: Action, companyUuid: string): Promise<Ending> {
  const [target] = await targetsOf(scope, { company_uuids: [companyUuid] }, action);
  if (!target) return { outcome: 'skipped', note: 'This company has been archived.' };
  const obstacle =
    target.obstacle ?? (await refusalOf(scope, () => action.apply(scope, companyUuid)))?.message;
  return { outcome: obstacle ? 'skipped' : 'done', note: obstacle ?? action.effect(target) };
}

/** One company's change and its result commit together, so no crash or second worker repeats it. */
export async function takeStep(scope: Scope, action: Action, resultUuid: string): Promise<void> {
  const result = await scope.db
    .selectFrom('bulk_results')
    .select('target_uuid')
    .where('uuid', '=', resultUuid)
    .where('outcome', '=', 'pending')
    .forUpdate()
    .executeTakeFirst();
  if (result) await endResult(scope, resultUuid, await attempt(scope, action, result.target_uuid));
}

/** Whichever companies are still waiting are skipped, for the reason given. */
export async function closeOperation({ db }: Scope, uuid: string, reason?: string): Promise<void> {
  await db
    .updateTable('bulk_results')
    .set({ outcome: 'skipped', note: reason })
    .where('operation_uuid', '=', uuid)
    .where('outcome', '=', 'pending')
    .execute();
  await db
    .updateTable('bulk_operations')
    .set({ finished_at: now() })
    .where('uuid', '=', uuid)
    .where('finished_at', 'is', null)
    .execute();
}
