import { sql } from 'kysely';
import type { Scope } from '../../platform/access/scope';
import { updateMany } from '../../platform/database/bulk';
import { isAnyOf, json } from '../../platform/database/database';
import { dayOf, now } from '../../platform/time';
import { SIGHTED_COLUMNS, type StoredAsset } from '../assets/tables';
import { MATCH_CHECK_NAME } from '../cve-matches/finding';
import { matchSoftware } from '../cve-matches/matching';
import { updateCounts } from '../inventory/changes';
import { reviseInventory } from '../inventory/revise';
import { eraseOpenHistory } from '../risks/guards';
import { commitChanges } from '../risks/ledger';
import type { RiskChange } from '../risks/rollups';
import { entryBefore, risksOf, workedOn, type AppliedEntry } from './later-work';
import { announceImport } from './records';
import type { SteppedImport } from './tables';

/** A risk that goes takes the attack vectors that turned on it, which would otherwise count as closed. */
async function takeBack(scope: Scope, stored: SteppedImport, changes: RiskChange[]): Promise<void> {
  const removed = changes.flatMap(({ before, after }) => (before && !after ? before : []));
  await eraseOpenHistory(scope, removed);
  await commitChanges(scope, stored.company_uuid, changes, {
    action: 'risk.import_undone',
    changes: { import_uuid: stored.uuid },
    quiet: true,
  });
  await scope.db
    .deleteFrom('attack_vectors')
    .where('company_uuid', '=', stored.company_uuid)
    .where(
      isAnyOf(
        'anchor_uuid',
        removed.map(({ uuid }) => uuid),
      ),
    )
    .execute();
}

/** Removes the CVEs that a later feed matched to hosts which only this import has seen. */
async function dropMatches(
  scope: Scope,
  stored: SteppedImport,
  { appliedAt }: AppliedEntry,
  added: StoredAsset[],
): Promise<void> {
  const risks = await scope.db
    .selectFrom('risks')
    .selectAll()
    .where(
      isAnyOf(
        'host_uuid',
        added.map(({ uuid }) => uuid),
      ),
    )
    .where('check_name', '=', MATCH_CHECK_NAME)
    .where(sql<boolean>`sources = '{parapet}'`)
    .execute();
  if (risks.length === 0) return;
  const worked = await workedOn(scope, [stored.company_uuid], {
    risks,
    assets: [],
    list: [],
    appliedAt,
  });
  const idle = risks.filter(({ uuid }) => !worked.has(uuid));
  await takeBack(
    scope,
    stored,
    idle.map((before) => ({ before })),
  );
}

/** Returns how many risks it left as they are. */
async function restoreRisks(
  scope: Scope,
  stored: SteppedImport,
  entry: AppliedEntry,
  worked: Set<string>,
): Promise<number> {
  const { db } = scope;
  const all = await risksOf(scope, entry);
  const untouched = all.filter(({ risk, hasChanged }) => !hasChanged && !worked.has(risk.uuid));
  const assignees = untouched.flatMap(({ before }) => before?.assigned_uuid ?? []);
  const users = await db
    .selectFrom('users')
    .select('uuid')
    .where(isAnyOf('uuid', assignees))
    .execute();
  const changes = untouched.map(({ risk, before }) => {
    const isOrphaned =
      before?.assigned_uuid && !users.some(({ uuid }) => uuid === before.assigned_uuid);
    return {
      before: risk,
      after: before && { ...risk, ...before, ...(isOrphaned && { assigned_uuid: null }) },
    };
  });
  await takeBack(scope, stored, changes);

  const restored = new Set(untouched.map(({ risk }) => risk.uuid));
  const details = entry.details.filter((row) => restored.has(row.risk_uuid));
  await sql`update risk_details set evidence = old.evidence, write_up = old.write_up
    from jsonb_populate_recordset(null::risk_details, ${json(details)}) as old
    where risk_details.risk_uuid = old.risk_uuid`.execute(db);
  await sql`delete from tags where ${isAnyOf('uuid', entry.tags)}
    and not exists (select from risk_tags where tag_uuid = tags.uuid)
    and not exists (select from asset_tags where tag_uuid = tags.uuid)`.execute(db);
  return all.length - untouched.length;
}

/** An asset that something else has come to rest on stays. */
async function restoreAssets(
  scope: Scope,
  stored: SteppedImport,
  entry: AppliedEntry,
  worked: Set<string>,
): Promise<void> {
  const { db } = scope;
  const noted = new Map(entry.assets.map((one) => [one.uuid, one]));
  const current = await db
    .selectFrom('assets')
    .selectAll()
    .where(isAnyOf('uuid', [...noted.keys()]))
    .execute();
  const untouched = current.filter(
    ({ uuid, last_seen_at: seenAt }) => noted.get(uuid)?.mark === seenAt && !worked.has(uuid),
  );
  const restored = untouched.flatMap((asset) => {
    const before = noted.get(asset.uuid)?.before;
    return before ? [{ ...asset, ...before }] : [];
  });
  await updateMany(db, 'assets', SIGHTED_COLUMNS, restored);

  const added = untouched.filter(({ uuid }) => !noted.get(uuid)?.before);
  await dropMatches(scope, stored, entry, added);
  // Ports first, as a host that still has one stays.
  for (const group of [
    added.filter(({ type }) => type === 'port'),
    added.filter(({ type }) => type !== 'port'),
  ]) {
    const removed = await db
      .deleteFrom('assets')
      .where(
        isAnyOf(
          'uuid',
          group.map(({ uuid }) => uuid),
        ),
      )
      .where(
        sql<boolean>`not is_declared and seed_uuid is null
          and not exists (select from risks where host_uuid = assets.uuid)
          and not exists (select from risks where port_uuid = assets.uuid)
          and not exists (select from assets as child where child.parent_uuid = assets.uuid)
          and not exists (select from asset_links where to_uuid = assets.uuid)`,
      )
      .returningAll()
      .execute();
    const moves = removed.map((before) => ({
      before,
      after: { ...before, standing: 'gone' as const },
    }));
    await updateCounts(scope, stored.company_uuid, moves, dayOf(stored.created_at));
  }
}

/** A company that only this import had rated is not rated again. It was never shown to be clean. */
async function unrate({ db }: Scope, stored: SteppedImport): Promise<void> {
  const { company_uuid: companyUuid } = stored;
  // Later imports found it rated by this one, and may be undone next.
  await db
    .updateTable('imports')
    .set({ was_rated: false })
    .where('company_uuid', '=', companyUuid)
    .where('created_at', '>', stored.created_at)
    .where('undo_until', 'is not', null)
    .execute();
  for (const table of ['threat_scores', 'threat_score_snapshots']) {
    await sql`delete from ${sql.id(table)} where company_uuid = ${companyUuid}
      and not exists (select from risks where company_uuid = ${companyUuid})
      and not exists (select from scans where company_uuid = ${companyUuid})
      and not exists (select from imports where company_uuid = ${companyUuid}
        and status = 'complete' and can_resolve and not dry_run)`.execute(db);
  }
}

async function finish(scope: Scope, stored: SteppedImport): Promise<void> {
  const { db } = scope;
  const { uuid, company_uuid: companyUuid } = stored;
  const ending = stored.status === 'undoing' ? 'undone' : 'failed';
  await db.deleteFrom('import_steps').where('import_uuid', '=', uuid).execute();
  await db
    .updateTable('imports')
    .set({
      ...{ status: ending, undo_until: null, finished_at: stored.finished_at ?? now() },
      ...(ending === 'undone'
        ? { undone_at: now() }
        : { created: 0, updated: 0, reopened: 0, unchanged: 0, resolved: 0 }),
    })
    .where('uuid', '=', uuid)
    .execute();
  await reviseInventory(scope, companyUuid);
  // Matching may be what a failed import failed at, and it must still end.
  if (ending === 'undone') await matchSoftware(scope, companyUuid);
  if (!stored.was_rated) await unrate(scope, stored);
  await announceImport(scope, stored, ending);
}

/** Takes back the last step that stands. False when none is left. The caller holds `lockInventory`. */
export async function retreat(scope: Scope, stored: SteppedImport): Promise<boolean> {
  const { db } = scope;
  const entry = await entryBefore(scope, stored.uuid);
  if (!entry) {
    await finish(scope, stored);
    return false;
  }
  const worked = await workedOn(scope, [stored.company_uuid], entry);
  const kept = await restoreRisks(scope, stored, entry, worked);
  await restoreAssets(scope, stored, entry, worked);
  await db
    .deleteFrom('import_journal')
    .where('import_uuid', '=', stored.uuid)
    .where('position', '=', entry.position)
    .execute();
  await db
    .updateTable('imports')
    .set({ steps_done: entry.position, kept: stored.kept + kept, heartbeat_at: now(), stalls: 0 })
    .where('uuid', '=', stored.uuid)
    .execute();
  return true;
}
