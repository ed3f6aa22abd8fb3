import type { Scope } from '../../platform/access/scope';
import { audit } from '../../platform/audit';
import { json } from '../../platform/database/database';
import { emit } from '../../platform/events';
import { now } from '../../platform/time';
import type { CheckOutcome } from '../assets/tables';
import { endCheck } from '../checks/controls';
import { matchSoftware } from '../cve-matches/matching';
import { SCANNERS } from './catalogue';
import { recordOutcome } from './record-outcome';
import { lockRuns } from './runs';
import type { ScanOutcome } from './scan-asset';
import type { StoredRun, StoredTarget } from './tables';

type Ending = 'complete' | 'partial' | 'failed' | 'cancelled';

const ENDINGS: Record<Ending, { outcome: CheckOutcome; event: string; words: string }> = {
  complete: { outcome: 'complete', event: 'scanner_run.completed', words: 'Completed' },
  partial: { outcome: 'partial', event: 'scanner_run.completed', words: 'Completed in part' },
  failed: { outcome: 'failed', event: 'scanner_run.failed', words: 'Failed' },
  cancelled: { outcome: 'partial', event: 'scanner_run.cancelled', words: 'Cancelled' },
};

/** The run, under `lockRuns`, unless it has ended. */
export async function holdRun(
  scope: Scope,
  companyUuid: string,
  uuid: string,
): Promise<StoredRun | undefined> {
  await lockRuns(scope, companyUuid);
  return scope.db
    .selectFrom('scanner_runs')
    .selectAll()
    .where('uuid', '=', uuid)
    .where('completed_at', 'is', null)
    .executeTakeFirst();
}

export async function endTarget(
  scope: Scope,
  target: StoredTarget,
  outcome: ScanOutcome,
  at = now(),
): Promise<void> {
  const { company_uuid: companyUuid, scanner, asset_uuid: assetUuid } = target;
  const startedAt = target.started_at ?? at;
  const tally = await recordOutcome(
    scope,
    { companyUuid, scanner, assetUuid },
    outcome,
    { startedAt },
    at,
  );
  const isComplete = outcome.status === 'complete';
  const ports = (isComplete ? outcome.result.ports : []).map((port) => ({
    portid: port.number,
    protocol: port.protocol,
    service: port.service ?? null,
    product: port.fingerprint ?? null,
  }));
  await scope.db
    .updateTable('scanner_targets')
    .set({
      ...tally,
      status: outcome.status,
      note: isComplete ? null : outcome.note,
      ports: json(ports),
      progress: 100,
      started_at: startedAt,
      completed_at: at,
    })
    .where('uuid', '=', target.uuid)
    .execute();
}

function remarkOn({ value, note }: Pick<StoredTarget, 'value' | 'note'>): string {
  return note?.startsWith(`${value} `) ? note : `${value}: ${note}`;
}

/** Ends a run by how its targets fared, and tells the company. The caller holds it. */
export async function endRun(
  scope: Scope,
  run: StoredRun,
  { isCancelled = false, isQuiet = false, at = now() } = {},
): Promise<void> {
  const { uuid, company_uuid: companyUuid, scanner } = run;
  const targets = await scope.db
    .selectFrom('scanner_targets')
    .select(['value', 'status', 'note', 'raised', 'resolved'])
    .where('run_uuid', '=', uuid)
    .orderBy('position')
    .execute();
  const scanned = targets.filter(({ status }) => status === 'complete').length;
  const fared = scanned === targets.length ? 'complete' : scanned > 0 ? 'partial' : 'failed';
  const status = isCancelled ? 'cancelled' : fared;
  const troubled = targets.find(({ note }) => note);
  const error = troubled ? remarkOn(troubled) : null;
  await scope.db
    .updateTable('scanner_runs')
    .set({ status, error, completed_at: at })
    .where('uuid', '=', uuid)
    .execute();

  const { outcome, event, words } = ENDINGS[status];
  const { check, runName } = SCANNERS[scanner];
  await endCheck(
    scope,
    companyUuid,
    check,
    { outcome, note: isCancelled ? 'It was cancelled.' : error },
    at,
  );
  if (scanned > 0) await matchSoftware(scope, companyUuid);
  const raised = targets.reduce((total, target) => total + target.raised, 0);
  const resolved = targets.reduce((total, target) => total + target.resolved, 0);
  const isRoutine = run.trigger === 'schedule' && status === 'complete' && raised + resolved === 0;
  await emit(scope, companyUuid, [
    {
      event,
      subject_type: 'company',
      subject_uuid: companyUuid,
      subject: runName,
      description: `${words}: ${scanned} of ${targets.length} scanned, ${raised} new, ${resolved} resolved`,
      data: { run_uuid: uuid, scanner, status, raised, resolved },
      in_feed: !isQuiet && !isRoutine,
    },
  ]);
}

/** The targets that are done keep their results. The worker ends the scanner within a second or two. */
export async function cancelRun(scope: Scope, companyUuid: string, uuid: string): Promise<void> {
  const run = await holdRun(scope, companyUuid, uuid);
  if (!run) return;
  await scope.db
    .updateTable('scanner_targets')
    .set({ status: 'cancelled', completed_at: now() })
    .where('run_uuid', '=', uuid)
    .where('completed_at', 'is', null)
    .execute();
  await endRun(scope, run, { isCancelled: true });
  await audit(scope, { companyUuid, action: 'scanner_run.cancelled', subjectUuids: [uuid] });
}
