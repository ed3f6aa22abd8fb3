import type { Scope } from '../../platform/access/scope';
import { audit } from '../../platform/audit';
import { insertMany } from '../../platform/database/bulk';
import { isAnyOf } from '../../platform/database/database';
import { invalid } from '../../platform/errors';
import { groupedBy } from '../../platform/grouping';
import { requireAll } from '../../platform/http/bulk';
import { inCompanies, selectCompanies } from '../companies/selection';
import { loadTags } from '../tags/queries';
import type { AssetType } from './hosts';
import { loadAssets } from './queries';
import { indexOfRating } from './rating';
import type { Asset, AssetEdit } from './schemas';
import { lockInventory } from './service';
import type { StoredAsset } from './tables';

/** The assets that a write names, and what they must be for it to go ahead. */
export interface Target {
  uuids: string[];
  types?: readonly AssetType[];
  company_uuid?: string;
}

/** Locks the inventories that hold the target, and returns its assets by company: all or none. */
export async function lockAssets(
  scope: Scope,
  target: Target,
): Promise<Map<string, StoredAsset[]>> {
  let named = scope.db
    .selectFrom('assets')
    .where(inCompanies(await selectCompanies(scope, target)))
    .where(isAnyOf('uuid', target.uuids));
  if (target.types) named = named.where(isAnyOf('type', target.types));
  // Always in one order, so that two writes over the same companies cannot deadlock.
  const owners = await named.select('company_uuid').distinct().orderBy('company_uuid').execute();
  for (const owner of owners) await lockInventory(scope, owner.company_uuid);
  const assets = requireAll(await named.selectAll().execute(), target.uuids, 'Asset');
  return groupedBy(assets, (asset) => asset.company_uuid);
}

async function requireTags(
  scope: Scope,
  companyUuid: string,
  field: string,
  uuids: string[],
): Promise<void> {
  const tags = await loadTags(scope, uuids);
  const usable = tags.filter((tag) => (tag.company_uuid ?? companyUuid) === companyUuid);
  if (usable.length !== uuids.length) throw invalid(field, "A tag is not one of this company's.");
}

function indexIn({ risk_index: index, risk_rating: rating }: AssetEdit): number | null | undefined {
  if (index !== undefined || rating === undefined) return index;
  return indexOfRating(rating ?? 0);
}

export async function editAssets(scope: Scope, target: Target, edit: AssetEdit): Promise<Asset[]> {
  const { db } = scope;
  const index = indexIn(edit);
  const added = [...new Set(edit.add_tag_uuids)];
  const removed = [...new Set(edit.remove_tag_uuids)];
  const owned = await lockAssets(scope, { ...target, company_uuid: edit.company_uuid });
  if (index === undefined && added.length + removed.length === 0) {
    throw invalid('risk_index', 'Send a rating, or tags to add or remove.');
  }
  for (const [companyUuid, assets] of owned) {
    const uuids = assets.map(({ uuid }) => uuid);
    await requireTags(scope, companyUuid, 'add_tag_uuids', added);
    await requireTags(scope, companyUuid, 'remove_tag_uuids', removed);
    if (index !== undefined) {
      await db
        .updateTable('assets')
        .set({ risk_index: index })
        .where(isAnyOf('uuid', uuids))
        .execute();
    }
    await db
      .deleteFrom('asset_tags')
      .where(isAnyOf('asset_uuid', uuids))
      .where(isAnyOf('tag_uuid', [...added, ...removed]))
      .execute();
    await insertMany(
      db,
      'asset_tags',
      uuids.flatMap((uuid) =>
        added.map((tag) => ({ asset_uuid: uuid, tag_uuid: tag, company_uuid: companyUuid })),
      ),
    );
    await audit(scope, {
      companyUuid,
      action: 'asset.updated',
      subjectUuids: uuids,
      changes: { risk_index: index, added_tags: added, removed_tags: removed },
    });
  }
  return loadAssets(scope, target.uuids);
}
