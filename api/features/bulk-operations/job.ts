import { SYSTEM } from '../../platform/access/actor';
import type { Job, JobContext } from '../../platform/jobs';
import { staffHolding } from '../auth/standing';
import { actionOf, type Action } from './actions';
import { bulkTurn } from './service';
import { closeOperation, endResult, pendingOf, takeStep } from './steps';

/** Short turns keep the deadline short, which is how long a killed worker's job is left waiting. */
const TURN_MS = 15_000;
const NO_RIGHTS = 'Whoever started this operation may no longer do it.';
const BROKEN = "An internal error undid this change. The worker's log has the cause.";

async function workOn(
  { transact, database, log, signal, isLastAttempt }: JobContext,
  { userUuid, action }: { userUuid: string | null; action: Action },
  resultUuid: string,
): Promise<'allowed' | 'refused'> {
  const actor = await staffHolding(database.owner, userUuid, action.permissions);
  if (!actor) return 'refused';
  try {
    await transact(actor, (scope) => takeStep(scope, action, resultUuid));
  } catch (error) {
    // It may pass, so the job is tried again. In the end, one company must not hold up the rest.
    if (!isLastAttempt || signal.aborted) throw error;
    log.error({ err: error }, 'A step of a bulk operation failed');
    await transact(SYSTEM, (scope) =>
      endResult(scope, resultUuid, { outcome: 'failed', note: BROKEN }),
    );
  }
  return 'allowed';
}

export const bulkJob: Job<{ uuid: string }> = {
  ...bulkTurn,
  deadlineSeconds: 90,
  async run(context, { uuid }) {
    const { transact, signal } = context;
    const operation = await transact(SYSTEM, ({ db }) =>
      db.selectFrom('bulk_operations').selectAll().where('uuid', '=', uuid).executeTakeFirst(),
    );
    if (!operation || operation.finished_at) return;
    const work = { userUuid: operation.user_uuid, action: actionOf(operation.change) };
    const turnEndsAt = Date.now() + TURN_MS;
    for (const result of await transact(SYSTEM, (scope) => pendingOf(scope, uuid))) {
      signal.throwIfAborted();
      if (Date.now() > turnEndsAt)
        return transact(SYSTEM, (scope) => scope.enqueue(bulkTurn, { uuid }));
      if ((await workOn(context, work, result.uuid)) === 'refused')
        return transact(SYSTEM, (scope) => closeOperation(scope, uuid, NO_RIGHTS));
    }
    return transact(SYSTEM, (scope) => closeOperation(scope, uuid));
  },
};
