import type { Scope } from '../../../platform/access/scope';
import { audit } from '../../../platform/audit';
import { ApiError, found } from '../../../platform/errors';
import { now } from '../../../platform/time';
import { evidenceGathering } from '../job-data';
import { lockTakedown, readOnly, refuseDemo, saveTakedown } from '../records';
import type { StoredTakedown } from '../tables';

const MAX_RUNS = 20;

export async function requestEvidence(
  scope: Scope,
  takedown: StoredTakedown,
): Promise<StoredTakedown> {
  const run = takedown.evidence_run + 1;
  const data = { companyUuid: takedown.company_uuid, takedownUuid: takedown.uuid, run };
  await scope.enqueue(evidenceGathering, data);
  return saveTakedown(scope, takedown, {
    evidence_run: run,
    evidence_requested_at: now(),
    evidence_gathering_status: null,
  });
}

/** Asking while a gathering is under way changes nothing. */
export async function gatherAgain(scope: Scope, uuid: string): Promise<void> {
  const takedown = found(await lockTakedown(scope, uuid), 'Takedown');
  if (takedown.status === 'finished') {
    throw readOnly('This takedown is finished, so its evidence is read-only.');
  }
  await refuseDemo(scope, takedown);
  if (takedown.evidence_gathering_status === null) return;
  if (takedown.evidence_run >= MAX_RUNS) {
    const message = `Evidence has been gathered ${MAX_RUNS} times, which is the limit for one takedown.`;
    throw new ApiError(422, 'LIMIT_REACHED', message);
  }
  await requestEvidence(scope, takedown);
  const companyUuid = takedown.company_uuid;
  await audit(scope, { companyUuid, action: 'takedown.evidence_requested', subjectUuids: [uuid] });
}
