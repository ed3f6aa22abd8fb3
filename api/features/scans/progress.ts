import { sql } from 'kysely';
import type { Check } from '../../checks/engine/check';
import { taskKey, type Task } from '../../checks/engine/plan';

import type { Scope } from '../../platform/access/scope';
import { chunksOf } from '../../platform/chunks';
import { json } from '../../platform/database/database';
import type { Tables } from '../../platform/database/tables';
import type { CheckProgress } from './tables';

/** What a scan has done, by task. */
export type Done = Map<
  string,
  Pick<Tables['asset_checks'], 'asset_uuid' | 'check_key' | 'outcome' | 'note'>
>;

type TaskOutcome = Pick<Tables['asset_checks'], 'outcome' | 'note'> & {
  task: { assetUuid: string; check: Pick<Check, 'key'> };
};

const NOTES_KEPT = 3;

export async function loadDone({ db }: Scope, scanUuid: string): Promise<Done> {
  const rows = await db
    .selectFrom('asset_checks')
    .select(['asset_uuid', 'check_key', 'outcome', 'note'])
    .where('scan_uuid', '=', scanUuid)
    .execute();
  return new Map(rows.map((row) => [taskKey(row.check_key, row.asset_uuid), row]));
}

/** When each task last really ran, in any scan. */
export async function loadLastRuns(
  { db }: Scope,
  companyUuid: string,
): Promise<Map<string, string>> {
  const { rows } = await sql<{ asset_uuid: string; check_key: string; ran_at: string }>`
    select asset_uuid, check_key, ran_at from asset_checks
    where company_uuid = ${companyUuid} and ran_at is not null`.execute(db);
  return new Map(rows.map((row) => [taskKey(row.check_key, row.asset_uuid), row.ran_at]));
}

/** Stores the outcomes, and adds them to `done`. */
export async function markDone(
  { db }: Scope,
  { companyUuid, scanUuid }: { companyUuid: string; scanUuid: string },
  finished: readonly TaskOutcome[],
  done: Done,
  at: string,
): Promise<void> {
  const rows = finished.map(({ task, outcome, note }) => ({
    company_uuid: companyUuid,
    asset_uuid: task.assetUuid,
    check_key: task.check.key,
    scan_uuid: scanUuid,
    outcome,
    note,
    checked_at: at,
    ran_at: outcome === 'skipped' ? null : at,
  }));
  for (const chunk of chunksOf(rows, 1000)) {
    await sql`insert into asset_checks
      select * from jsonb_populate_recordset(null::asset_checks, ${json(chunk)})
      on conflict (company_uuid, asset_uuid, check_key) do update set scan_uuid = excluded.scan_uuid,
        outcome = excluded.outcome, note = excluded.note, checked_at = excluded.checked_at,
        ran_at = coalesce(excluded.ran_at, asset_checks.ran_at)`.execute(db);
  }
  for (const row of rows) done.set(taskKey(row.check_key, row.asset_uuid), row);
}

/** Stores how each check has fared so far, and answers with that. */
export async function saveProgress(
  { db }: Scope,
  scanUuid: string,
  checks: readonly Check[],
  done: Done,
  waiting: readonly Task[],
): Promise<CheckProgress[]> {
  const progress = new Map(
    checks.map(({ key, name }): [string, CheckProgress] => [
      key,
      { key, name, waiting: 0, complete: 0, partial: 0, failed: 0, skipped: 0, notes: [] },
    ]),
  );
  const waitingKeys = new Set(waiting.map(({ key }) => key));
  const settled = [...done].filter(([key]) => !waitingKeys.has(key));
  for (const { check } of waiting) {
    const counts = progress.get(check.key);
    if (counts) counts.waiting += 1;
  }
  for (const [, { check_key: key, outcome, note }] of settled) {
    const counts = progress.get(key);
    if (!counts) continue;
    counts[outcome] += 1;
    if (note && counts.notes.length < NOTES_KEPT && !counts.notes.includes(note))
      counts.notes.push(note);
  }
  const inUse = [...progress.values()].filter(
    (counts) =>
      counts.waiting + counts.complete + counts.partial + counts.failed + counts.skipped > 0,
  );
  await db
    .updateTable('scans')
    .set({
      checks: json(inUse),
      tasks_done: settled.length,
      tasks_total: settled.length + waiting.length,
    })
    .where('uuid', '=', scanUuid)
    .execute();
  return inUse;
}
