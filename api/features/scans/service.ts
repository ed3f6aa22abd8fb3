import { sql, type RawBuilder } from 'kysely';
import { z } from 'zod';
import type { JobName, Scope } from '../../platform/access/scope';
import { audit } from '../../platform/audit';
import { ApiError, found, type FieldErrors } from '../../platform/errors';
import { now } from '../../platform/time';
import { lockInventory } from '../assets/service';
import { inReach } from '../companies/selection';
import { reviseInventory } from '../inventory/revise';
import { showNoneRunning } from './check-states';
import { takeUpPlugins } from './due';
import type { StoredScan, Trigger } from './tables';

export interface Turn {
  companyUuid: string;
  scanUuid: string;
  turn: number;
}

export const scanTurn: JobName<Turn> = {
  name: 'scan-turn',
  parse: (data) =>
    z.object({ companyUuid: z.string(), scanUuid: z.string(), turn: z.number() }).parse(data),
};

const NO_TERMS = 'Terms not accepted.';

/** Why a row of `companies` is not scanned, or null when it is. */
export const OBSTACLE: RawBuilder<string | null> = sql`case
  when is_demo then 'This is demo data: a demo company is never scanned.'
  when archived_at is not null or not is_active then 'This company is inactive, so it is not scanned.'
  when licence_expires_at <= now() then 'This account has expired, so it is not scanned.'
  when not terms_accepted and not terms_disabled then ${sql.lit(NO_TERMS)}
  when not exists (select from assets where company_uuid = companies.uuid and is_monitored)
    then 'There is nothing in scope to scan. Add a domain first.'
  end`;

export async function obstacleTo({ db }: Scope, companyUuid: string): Promise<string | null> {
  const company = await db
    .selectFrom('companies')
    .select(OBSTACLE.as('obstacle'))
    .where('uuid', '=', companyUuid)
    .executeTakeFirst();
  return found(company, 'Company').obstacle;
}

/** Sends a scan to the back of the queue. Whoever had the turn before has lost it. */
export async function queueNextTurn(scope: Scope, scanUuid: string): Promise<void> {
  const scan = await scope.db
    .updateTable('scans')
    .set({ turn: sql`turn + 1`, heartbeat_at: null })
    .where('uuid', '=', scanUuid)
    .returning(['company_uuid', 'turn'])
    .executeTakeFirstOrThrow();
  await scope.enqueue(scanTurn, { companyUuid: scan.company_uuid, scanUuid, turn: scan.turn });
}

/**
 * Starts a scan, or answers with the one under way, which takes in whatever is new in scope. A
 * scheduled scan runs what is due. Any other runs everything, and makes the one under way do so.
 */
export async function startScan(
  scope: Scope,
  companyUuid: string,
  trigger: Trigger,
): Promise<string> {
  const { db, actor } = scope;
  await lockInventory(scope, companyUuid);
  const obstacle = await obstacleTo(scope, companyUuid);
  if (obstacle) {
    const fields: FieldErrors = obstacle === NO_TERMS ? { terms_not_accepted: [obstacle] } : {};
    throw new ApiError(422, 'NOT_SCANNABLE', obstacle, fields);
  }
  const current = await db
    .selectFrom('scans')
    .select('uuid')
    .where('company_uuid', '=', companyUuid)
    .where('finished_at', 'is', null)
    .executeTakeFirst();
  if (current && trigger === 'schedule') return current.uuid;
  const at = now();
  const resting = await takeUpPlugins(
    scope,
    companyUuid,
    trigger === 'schedule' ? 'due' : 'all',
    at,
  );
  if (current) {
    await db
      .updateTable('scans')
      .set({ resting_plugins: resting })
      .where('uuid', '=', current.uuid)
      .execute();
    return current.uuid;
  }
  const { uuid } = await db
    .insertInto('scans')
    .values({
      company_uuid: companyUuid,
      user_uuid: actor.userUuid,
      trigger,
      status: 'queued',
      resting_plugins: resting,
      created_at: at,
    })
    .returning('uuid')
    .executeTakeFirstOrThrow();
  await queueNextTurn(scope, uuid);
  await audit(scope, {
    companyUuid,
    action: 'scan.started',
    subjectUuids: [uuid],
    changes: { trigger },
  });
  return uuid;
}

/**
 * Call it in the transaction that changed a company's scope or reviewed its assets. A change that
 * lets more be checked also starts a scan, where the company may be scanned.
 */
export async function applyScopeChange(
  scope: Scope,
  companyUuid: string,
  effect: 'widens' | 'narrows',
): Promise<void> {
  await reviseInventory(scope, companyUuid);
  if (effect === 'widens' && !(await obstacleTo(scope, companyUuid)))
    await startScan(scope, companyUuid, 'scope');
}

export async function endScan(
  scope: Scope,
  scanUuid: string,
  ending: Pick<StoredScan, 'status'> & Partial<Pick<StoredScan, 'error'>>,
): Promise<void> {
  const ended = await scope.db
    .updateTable('scans')
    .set({ ...ending, finished_at: now(), heartbeat_at: null })
    .where('uuid', '=', scanUuid)
    .where('finished_at', 'is', null)
    .returning('company_uuid')
    .executeTakeFirst();
  if (ended) await showNoneRunning(scope, ended.company_uuid);
}

/** What it has found so far is kept. Its worker notices within a second or two. */
export async function stopScan(scope: Scope, scanUuid: string): Promise<void> {
  const scan = await scope.db
    .selectFrom('scans')
    .select(['company_uuid', 'finished_at'])
    .where('uuid', '=', scanUuid)
    .where(inReach(scope))
    .executeTakeFirst();
  const { company_uuid: companyUuid, finished_at: finishedAt } = found(scan, 'Scan');
  if (finishedAt) return;
  await endScan(scope, scanUuid, { status: 'stopped' });
  await audit(scope, { companyUuid, action: 'scan.stopped', subjectUuids: [scanUuid] });
}
