import { sql } from 'kysely';
import type { Scope } from '../../platform/access/scope';
import { insertMany, updateMany } from '../../platform/database/bulk';
import { isAnyOf } from '../../platform/database/database';
import { dayOf, now } from '../../platform/time';
import { typeOfHost } from '../assets/hosts';
import { isWithheld, lockInventory, newAsset } from '../assets/service';
import type { Attribution, StoredAsset } from '../assets/tables';
import { licenceOf } from '../licences/limits';
import { limitOf } from '../licences/tiers';
import { reviewVectors } from '../attack-vectors/review';
import { changeRisksWhere } from '../risks/triage';
import { attribute, type Inventory } from './attribution';
import { logChanges, updateCounts, type AssetChange, type Occasion } from './changes';
import { loadScopeRules } from './rules';

const ATTRIBUTED = [
  'standing',
  'standing_reason',
  'via_link_uuid',
  'seed_uuid',
  'provider',
  'is_monitored',
  'is_authorised',
] as const satisfies (keyof Attribution)[];

async function loadInventory(scope: Scope, { companyUuid, at }: Occasion): Promise<Inventory> {
  const { db } = scope;
  const rules = await loadScopeRules(scope, companyUuid);
  const stored = await db
    .selectFrom('assets')
    .selectAll()
    .where('company_uuid', '=', companyUuid)
    .orderBy('first_seen_at')
    .orderBy('value')
    .execute();
  const values = new Set(stored.map(({ value }) => value));
  const seeds = [...rules.seeds]
    .filter((value) => !values.has(value))
    .map((value) =>
      newAsset({
        company_uuid: companyUuid,
        type: value.includes('/') ? 'ip_range' : typeOfHost(value),
        value,
        source: 'scope',
        first_seen_at: at,
      }),
    );
  await insertMany(db, 'assets', seeds);
  const links = await db
    .selectFrom('asset_links')
    .selectAll()
    .where('company_uuid', '=', companyUuid)
    .where('ended_at', 'is', null)
    .orderBy('first_seen_at')
    .orderBy('uuid')
    .execute();
  const monitoredLimit = limitOf(await licenceOf(scope, companyUuid), 'monitored_asset_limit');
  return { assets: [...stored, ...seeds], links, rules, monitoredLimit };
}

/** Unpublishes the risks on assets that are not the company's to answer for, and the reverse. */
async function followWithRisks(scope: Scope, moved: StoredAsset[]): Promise<void> {
  const decided = new Map(
    moved.filter(({ standing }) => standing !== 'gone').map((asset) => [asset.uuid, asset]),
  );
  if (decided.size === 0) return;
  const uuids = [...decided.keys()];
  await changeRisksWhere(
    scope,
    sql`review in ('approved', 'out_of_scope') and (${isAnyOf('port_uuid', uuids)}
      or (port_uuid is null and ${isAnyOf('host_uuid', uuids)}))`,
    (risk) => ({
      ...risk,
      review: isWithheld(decided.get(risk.port_uuid ?? risk.host_uuid ?? ''))
        ? 'out_of_scope'
        : 'approved',
    }),
    { action: 'risk.scope_changed' },
  );
}

/**
 * Brings every asset's standing into line with scope, links and reviews, and with it the totals,
 * the change log and which risks count. Call it in the transaction that changed any of those.
 */
export async function reviseInventory(
  scope: Scope,
  companyUuid: string,
  { at = now(), scanUuid = null }: Partial<Occasion> = {},
): Promise<Inventory> {
  const occasion = { companyUuid, at, scanUuid };
  await lockInventory(scope, companyUuid);
  const inventory = await loadInventory(scope, occasion);
  const stored = new Map(inventory.assets.map((asset) => [asset.uuid, asset]));
  const assets = attribute(inventory);
  const revised = assets
    .map((after) => ({ before: stored.get(after.uuid), after }))
    .filter(({ before, after }) => ATTRIBUTED.some((column) => before?.[column] !== after[column]));
  await updateMany(
    scope.db,
    'assets',
    ATTRIBUTED,
    revised.map(({ after }) => after),
  );

  const moves = revised.filter(({ before, after }) => before?.standing !== after.standing);
  const evidence = new Map(inventory.links.map((link) => [link.uuid, link.evidence]));
  const changes = moves.flatMap(({ before, after }): AssetChange[] => {
    if (after.standing === 'in_scope') {
      const description = evidence.get(after.via_link_uuid ?? '') ?? 'It was put in scope.';
      return [{ asset_uuid: after.uuid, kind: 'added', description }];
    }
    if (before?.standing !== 'in_scope') return [];
    return [{ asset_uuid: after.uuid, kind: 'removed', description: after.standing_reason ?? '' }];
  });
  await updateCounts(scope, companyUuid, moves, dayOf(at));
  await logChanges(scope, occasion, changes);
  if (moves.length > 0) reviewVectors(scope, companyUuid);
  await followWithRisks(
    scope,
    moves.map(({ after }) => after),
  );
  return { ...inventory, assets };
}
