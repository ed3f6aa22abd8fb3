import { reportsOf, type Finished } from '../../checks/engine/pool';
import type { Scope } from '../../platform/access/scope';
import type { Inventory } from '../inventory/attribution';
import type { Occasion } from '../inventory/changes';
import { recordFinds } from '../inventory/record';
import { reviseInventory } from '../inventory/revise';
import { recordVerdicts } from '../risks/verdicts';

/** Stores what checks have learnt, assets first and then risks, and returns the revised inventory. */
export async function storeOutcomes(
  scope: Scope,
  occasion: Occasion,
  finished: readonly Finished[],
): Promise<Inventory> {
  await recordFinds(scope, occasion, reportsOf(finished));
  const inventory = await reviseInventory(scope, occasion.companyUuid, occasion);
  const assets = new Map(inventory.assets.map((asset) => [asset.value, asset]));
  const judgements = finished.flatMap(({ task: { check, subject }, verdicts = [], note }) => {
    const asset = check.rules && assets.get(subject.value);
    return asset ? [{ asset, check, verdicts, note }] : [];
  });
  await recordVerdicts(scope, occasion, judgements, assets);
  return inventory;
}
