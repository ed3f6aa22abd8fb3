import { reportsOf, type Finished } from '../../checks/engine/pool';
import type { Scope } from '../../platform/access/scope';
import type { Inventory } from '../inventory/attribution';
import type { Occasion } from '../inventory/changes';
import { recordFinds } from '../inventory/record';
import { reviseInventory } from '../inventory/revise';
import { countRuns, type PluginRun } from '../plugins/runs';
import { recordVerdicts } from '../risks/verdicts';
import { logRequests } from '../sources/requests';

function runOf({ task, outcome, note, durationMs = 0, finds, verdicts = [] }: Finished): PluginRun {
  const found = (finds?.found.length ?? 0) + verdicts.filter(({ isPresent }) => isPresent).length;
  return {
    pluginKey: task.check.key,
    subject: task.subject.value,
    outcome,
    note,
    durationMs,
    found,
  };
}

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
  await countRuns(scope, occasion.companyUuid, finished.map(runOf), occasion.at);
  await logRequests(
    scope,
    occasion.companyUuid,
    finished.flatMap(({ requests = [] }) => requests),
  );
  return inventory;
}
