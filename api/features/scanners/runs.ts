import { randomUUID } from 'node:crypto';
import { sql } from 'kysely';
import { z } from 'zod';
import type { JobName, Scope } from '../../platform/access/scope';
import { audit } from '../../platform/audit';
import { insertMany } from '../../platform/database/bulk';
import { isAnyOf, lockKey } from '../../platform/database/database';
import { ApiError } from '../../platform/errors';
import { requireAll } from '../../platform/http/bulk';
import { now } from '../../platform/time';
import type { StoredAsset } from '../assets/tables';
import { beginCheck, controlsOf } from '../checks/controls';
import { SCANNERS } from './catalogue';
import { obstaclesToAssets, obstacleToScanner } from './eligibility';
import type { ScannerKey, StoredRun } from './tables';

export interface Turn {
  companyUuid: string;
  runUuid: string;
}

export const scannerTurn: JobName<Turn> = {
  name: 'scanner-turn',
  parse: (data) => z.object({ companyUuid: z.string(), runUuid: z.string() }).parse(data),
};

export interface RunRequest {
  companyUuid: string;
  scanner: ScannerKey;
  trigger: StoredRun['trigger'];
  /** Left out for all of the company's targets. */
  assetUuids?: string[];
}

const NOTHING_TO_SCAN: Record<ScannerKey, string> = {
  nmap: 'No address may be scanned yet. Verify a domain, or have staff authorise a range.',
  nuclei: 'Enable scanning for a web application first.',
  tsunami: 'Enable scanning for an address first.',
};

/** Writers of a company's runs and their targets take turns. It comes before `lockInventory`. */
export async function lockRuns({ db }: Scope, companyUuid: string): Promise<void> {
  await lockKey(db, `scanner-runs:${companyUuid}`);
}

function refuse(message: string): ApiError {
  return new ApiError(422, 'NOT_SCANNABLE', message);
}

/** What a scanner would be aimed at, the least recently tried first. */
export async function dueTargets(
  scope: Scope,
  companyUuid: string,
  scanner: ScannerKey,
): Promise<StoredAsset[]> {
  const { check, assetType } = SCANNERS[scanner];
  const { maxTargets } = await controlsOf(scope, companyUuid, check);
  return scope.db
    .selectFrom('assets')
    .selectAll()
    .where('company_uuid', '=', companyUuid)
    .where('type', '=', assetType)
    .where(
      scanner === 'nmap'
        ? sql<boolean>`is_authorised`
        : sql<boolean>`uuid in (select asset_uuid from scan_scopes where scanner = ${scanner})`,
    )
    .orderBy(
      sql`(select max(started_at) from scanner_targets
      where asset_uuid = assets.uuid and scanner = ${scanner}) nulls first`,
    )
    .orderBy('value')
    .limit(maxTargets)
    .execute();
}

async function namedTargets(
  scope: Scope,
  { companyUuid, scanner }: RunRequest,
  uuids: string[],
): Promise<StoredAsset[]> {
  const { check, assetType } = SCANNERS[scanner];
  const rows = await scope.db
    .selectFrom('assets')
    .leftJoin('scan_scopes', 'asset_uuid', 'assets.uuid')
    .selectAll('assets')
    .select('scanner')
    .where('assets.company_uuid', '=', companyUuid)
    .where('type', '=', assetType)
    .where(isAnyOf('assets.uuid', uuids))
    .orderBy('value')
    .execute();
  const assets = requireAll(rows, uuids, 'Asset');
  const { maxTargets } = await controlsOf(scope, companyUuid, check);
  if (assets.length > maxTargets) throw refuse(`One scan takes at most ${maxTargets} targets.`);
  const obstacles = await obstaclesToAssets(scope, assets);
  for (const asset of assets) {
    const isChosen = scanner === 'nmap' || asset.scanner === scanner;
    const obstacle =
      obstacles.get(asset.uuid) ?? (isChosen ? null : 'Enable scanning for it first.');
    if (obstacle) throw refuse(`${asset.value} cannot be scanned. ${obstacle}`);
  }
  return assets;
}

/** Stores a run, or adds the targets to the one that is under way. It queues no job. */
export async function openRun(
  scope: Scope,
  { companyUuid, scanner, trigger, assetUuids }: RunRequest,
  assets: readonly StoredAsset[],
  at = now(),
): Promise<string> {
  const { db, actor } = scope;
  const uuid = randomUUID();
  const run = await db
    .insertInto('scanner_runs')
    .values({
      uuid,
      company_uuid: companyUuid,
      user_uuid: actor.userUuid,
      scanner,
      scan_id: `${scanner}-${uuid.slice(0, 8)}`,
      trigger,
      is_full: !assetUuids,
      status: 'queued',
      created_at: at,
    })
    .onConflict((conflict) =>
      conflict
        .columns(['company_uuid', 'scanner'])
        .where('completed_at', 'is', null)
        .doUpdateSet({ is_full: sql`scanner_runs.is_full or excluded.is_full` }),
    )
    .returning('uuid')
    .executeTakeFirstOrThrow();
  const listed = await db
    .selectFrom('scanner_targets')
    .select(['asset_uuid', 'completed_at'])
    .where('run_uuid', '=', run.uuid)
    .execute();
  // A target that this run has finished with is scanned again only when it is asked for by name.
  const taken = new Set(
    listed
      .filter((target) => !assetUuids || !target.completed_at)
      .map((target) => target.asset_uuid),
  );
  await insertMany(
    db,
    'scanner_targets',
    assets
      .filter((asset) => !taken.has(asset.uuid))
      .map((asset, index) => ({
        company_uuid: companyUuid,
        run_uuid: run.uuid,
        asset_uuid: asset.uuid,
        scanner,
        value: asset.value,
        position: listed.length + index,
        status: 'queued' as const,
        created_at: at,
      })),
  );
  return run.uuid;
}

/** Sends a run to the back of the queue. A turn too many does nothing. */
export async function queueTurn(scope: Scope, turn: Turn, scanner: ScannerKey): Promise<void> {
  const { check, deadlineSeconds } = SCANNERS[scanner];
  await scope.db
    .updateTable('scanner_runs')
    .set({ heartbeat_at: sql`now()` })
    .where('uuid', '=', turn.runUuid)
    .execute();
  await beginCheck(scope, turn.companyUuid, check, deadlineSeconds);
  await scope.enqueue(scannerTurn, turn);
}

export async function startRun(scope: Scope, request: RunRequest): Promise<string> {
  const { companyUuid, scanner, trigger, assetUuids } = request;
  await lockRuns(scope, companyUuid);
  const obstacle = await obstacleToScanner(scope, companyUuid, scanner);
  if (obstacle) throw refuse(obstacle);
  const assets = assetUuids
    ? await namedTargets(scope, request, assetUuids)
    : await dueTargets(scope, companyUuid, scanner);
  if (assets.length === 0) throw refuse(NOTHING_TO_SCAN[scanner]);
  const runUuid = await openRun(scope, request, assets);
  await queueTurn(scope, { companyUuid, runUuid }, scanner);
  await audit(scope, {
    companyUuid,
    action: 'scanner_run.started',
    subjectUuids: [runUuid],
    changes: { scanner, trigger, targets: assets.length },
  });
  return runUuid;
}
