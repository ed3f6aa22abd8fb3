import type { Task } from '../../checks/engine/plan';
import { groupedBy } from '../../platform/grouping';
import { counted } from '../../platform/wording';
import type { ControlsByPlugin, PluginControls } from '../plugins/controls';
import { ESSENTIAL_PLUGIN } from '../plugins/registry';
import type { Done } from './progress';

interface Terms {
  controls: ControlsByPlugin;
  /** The plugins that are not due. */
  resting: ReadonlySet<string>;
  done: Done;
}

/** Why an asset was left for a later run. */
export function overTheCap({ checkName, maxTargets }: PluginControls): string {
  const assets = counted(maxTargets, 'asset');
  return `${checkName} looks at no more than ${assets} in a run, the least recently checked first.`;
}

/** Every name is looked up whatever the cap, or an address that it has left would be probed. */
function isCapped(pluginKey: string): boolean {
  return pluginKey !== ESSENTIAL_PLUGIN;
}

/** Decides which of the tasks that could run are this scan's, by schedule and by each check's cap. */
export class Rota {
  /** By check, the assets that have a place. They keep it, so that nothing under way is displaced. */
  private readonly places = new Map<string, Set<string>>();

  /** `lastRuns` has, by task, when it last ran. */
  constructor(private readonly lastRuns: ReadonlyMap<string, string>) {}

  choose(planned: readonly Task[], terms: Terms): Task[] {
    const { controls, resting, done } = terms;
    const due = planned.filter(
      ({ key, check, skipBecause }) =>
        !resting.has(check.key) || !(skipBecause ?? this.lastRuns.has(key)),
    );
    const runnable = due.filter(({ check, skipBecause }) => !skipBecause && isCapped(check.key));
    for (const tasks of groupedBy(
      runnable,
      ({ check }) => controls.get(check.key)?.checkKey,
    ).values())
      this.givePlaces(tasks, terms);

    return due.flatMap((task) => {
      const set = controls.get(task.check.key);
      if (task.skipBecause || !set || !isCapped(task.check.key)) return [task];
      if (this.places.get(set.checkKey)?.has(task.assetUuid)) return [task];
      return done.has(task.key) ? [] : [{ ...task, skipBecause: overTheCap(set) }];
    });
  }

  /** For the tasks of one check. */
  private givePlaces(tasks: readonly Task[], { controls, done }: Terms): void {
    const set = controls.get(tasks[0]?.check.key ?? '');
    if (!set) return;
    // A scan that resumes has already used some places.
    const places =
      this.places.get(set.checkKey) ??
      new Set(
        [...done.values()]
          .filter(
            (row) =>
              row.outcome !== 'skipped' &&
              isCapped(row.check_key) &&
              controls.get(row.check_key)?.checkKey === set.checkKey,
          )
          .map((row) => row.asset_uuid),
      );
    this.places.set(set.checkKey, places);
    const queue = tasks
      .filter(({ assetUuid }) => !places.has(assetUuid))
      .map(({ key, assetUuid }) => ({
        assetUuid,
        ranAt: Date.parse(this.lastRuns.get(key) ?? '') || 0,
      }))
      .sort((left, right) => left.ranAt - right.ranAt);
    for (const { assetUuid } of queue) if (places.size < set.maxTargets) places.add(assetUuid);
  }
}
