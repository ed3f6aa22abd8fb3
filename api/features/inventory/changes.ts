import { sql, type Insertable } from 'kysely';
import type { Scope } from '../../platform/access/scope';
import { insertMany } from '../../platform/database/bulk';
import { isAnyOf } from '../../platform/database/database';
import type { Tables } from '../../platform/database/tables';

import type { AssetType } from '../assets/hosts';
import type { StoredAsset } from '../assets/tables';

export type AssetChange = Pick<
  Insertable<Tables['asset_changes']>,
  'asset_uuid' | 'kind' | 'description' | 'before' | 'after'
>;

/** What the writes of one transaction share. */
export interface Occasion {
  companyUuid: string;
  at: string;
  scanUuid: string | null;
}

/** Keeps the daily totals of assets in scope. An asset that is new has no `before`. */
export async function updateCounts(
  { db }: Scope,
  companyUuid: string,
  moves: readonly { before?: StoredAsset; after: StoredAsset }[],
  day: string,
): Promise<void> {
  const changes = new Map<AssetType, number>();
  for (const { before, after } of moves) {
    const change = Number(after.standing === 'in_scope') - Number(before?.standing === 'in_scope');
    if (change !== 0) changes.set(after.type, (changes.get(after.type) ?? 0) + change);
  }
  if (changes.size === 0) return;
  await db
    .insertInto('asset_counts')
    .values(
      [...changes].map(([type, change]) => ({ company_uuid: companyUuid, type, day, change })),
    )
    .onConflict((conflict) =>
      conflict
        .columns(['company_uuid', 'type', 'day'])
        .doUpdateSet({ change: sql`asset_counts.change + excluded.change` }),
    )
    .execute();
}

/** A scan that adds an asset and then learns better has changed nothing, and the other way round. */
async function cancelOpposites(
  { db }: Scope,
  scanUuid: string,
  changes: readonly AssetChange[],
): Promise<AssetChange[]> {
  const moved = changes.filter(({ kind }) => kind !== 'changed').map((change) => change.asset_uuid);
  const cancelled = await db
    .deleteFrom('asset_changes')
    .where('scan_uuid', '=', scanUuid)
    .where('kind', '!=', 'changed')
    .where(isAnyOf('asset_uuid', moved))
    .returning('asset_uuid')
    .execute();
  const undone = new Set(cancelled.map((change) => change.asset_uuid));
  return changes.filter((change) => change.kind === 'changed' || !undone.has(change.asset_uuid));
}

export async function logChanges(
  scope: Scope,
  occasion: Occasion,
  changes: readonly AssetChange[],
): Promise<void> {
  if (changes.length === 0) return;
  const { companyUuid, scanUuid, at } = occasion;
  const kept = scanUuid ? await cancelOpposites(scope, scanUuid, changes) : changes;
  const shared = { company_uuid: companyUuid, scan_uuid: scanUuid, created_at: at };
  await insertMany(
    scope.db,
    'asset_changes',
    kept.map((change) => ({ before: null, after: null, ...change, ...shared })),
  );
  await scope.db
    .updateTable('assets')
    .set({ changed_at: at })
    .where(
      isAnyOf(
        'uuid',
        kept.map((change) => change.asset_uuid),
      ),
    )
    .execute();
}
