import { sql } from 'kysely';
import { jobActor } from '../../platform/access/actor';
import type { Scope } from '../../platform/access/scope';
import type { InScope } from '../../platform/http/route';
import type { Job } from '../../platform/jobs';
import { now } from '../../platform/time';
import { beginCheck } from '../checks/controls';
import { SCANNERS } from './catalogue';
import { endRun, endTarget, holdRun } from './endings';
import { queueTurn, scannerTurn, type Turn } from './runs';
import { scanAsset, type ScanOutcome } from './scan-asset';
import type { StoredRun, StoredTarget } from './tables';

/** The target that is running, or else the next that waits. */
export function nextTarget({ db }: Scope, runUuid: string): Promise<StoredTarget | undefined> {
  return db
    .selectFrom('scanner_targets')
    .selectAll()
    .where('run_uuid', '=', runUuid)
    .where('completed_at', 'is', null)
    .orderBy('position')
    .limit(1)
    .executeTakeFirst();
}

/** Queues the next target's turn, or ends the run. The caller holds it. */
export async function moveOn(scope: Scope, run: StoredRun): Promise<void> {
  if (await nextTarget(scope, run.uuid))
    await queueTurn(scope, { companyUuid: run.company_uuid, runUuid: run.uuid }, run.scanner);
  else await endRun(scope, run);
}

async function claimTarget(
  scope: Scope,
  { companyUuid, runUuid }: Turn,
): Promise<StoredTarget | undefined> {
  const { db } = scope;
  const target = (await holdRun(scope, companyUuid, runUuid)) && (await nextTarget(scope, runUuid));
  if (target?.status !== 'queued') return undefined;
  const { check, deadlineSeconds } = SCANNERS[target.scanner];
  const begun = { status: 'running', started_at: now() } as const;
  await db.updateTable('scanner_targets').set(begun).where('uuid', '=', target.uuid).execute();
  await db
    .updateTable('scanner_runs')
    .set({ status: 'running', heartbeat_at: sql`now()` })
    .where('uuid', '=', runUuid)
    .execute();
  await beginCheck(scope, companyUuid, check, deadlineSeconds);
  return { ...target, ...begun };
}

/** False once the target has been cancelled, or given up for lost. */
async function beat(scope: Scope, target: StoredTarget, progress: number): Promise<boolean> {
  const { db } = scope;
  if (!(await holdRun(scope, target.company_uuid, target.run_uuid))) return false;
  const { numUpdatedRows } = await db
    .updateTable('scanner_targets')
    .set({ progress })
    .where('uuid', '=', target.uuid)
    .where('status', '=', 'running')
    .executeTakeFirst();
  await db
    .updateTable('scanner_runs')
    .set({ heartbeat_at: sql`now()` })
    .where('uuid', '=', target.run_uuid)
    .execute();
  return numUpdatedRows > 0;
}

/** Without an outcome, which is so at shutdown, the target waits for the next worker. */
async function finishTurn(
  scope: Scope,
  target: StoredTarget,
  outcome: ScanOutcome | undefined,
): Promise<void> {
  const run = await holdRun(scope, target.company_uuid, target.run_uuid);
  if (!run || (await nextTarget(scope, run.uuid))?.uuid !== target.uuid) return;
  if (outcome) await endTarget(scope, target, outcome);
  else {
    await scope.db
      .updateTable('scanner_targets')
      .set({ status: 'queued', progress: 0, started_at: null })
      .where('uuid', '=', target.uuid)
      .execute();
  }
  await moveOn(scope, run);
}

/** A run is worked one target at a time, each a job that queues the next behind other companies'. */
export const scannerJob: Job<Turn> = {
  ...scannerTurn,
  concurrency: 3,
  deadlineSeconds: 3600,
  async run(context, turn) {
    const { companyUuid } = turn;
    const inScope: InScope = (work) => context.transact(jobActor(companyUuid), work);
    const target = await inScope((scope) => claimTarget(scope, turn));
    if (!target) return;
    const { scanner, asset_uuid: assetUuid } = target;
    const outcome = await scanAsset(
      context,
      { companyUuid, scanner, assetUuid },
      {
        deadlineSeconds: SCANNERS[scanner].deadlineSeconds,
        goesOn: (scope, progress) => beat(scope, target, progress),
      },
    ).catch(() => undefined);
    await inScope((scope) => finishTurn(scope, target, outcome));
  },
};
