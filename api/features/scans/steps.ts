import { sql } from 'kysely';
import type { Check, CheckContext } from '../../checks/engine/check';
import { planTasks, type Task } from '../../checks/engine/plan';
import type { Finished } from '../../checks/engine/pool';
import type { Scope } from '../../platform/access/scope';
import { emit } from '../../platform/events';
import { now } from '../../platform/time';
import { lockInventory } from '../assets/service';
import { matchSoftware } from '../cve-matches/matching';
import type { ScopeRules } from '../inventory/rules';
import { applyControls, loadControls } from '../plugins/controls';
import { resolveOnAbsentAssets } from '../risks/verdicts';
import { rescore } from '../threat-scores/service';
import { concludeChecks, showRunning } from './check-states';
import { restingIn } from './due';
import { storeOutcomes } from './outcomes';
import { markDone, saveProgress, type Done } from './progress';
import { getScan } from './queries';
import type { Rota } from './rota';
import { endScan, obstacleTo, type Turn } from './service';
import { enabledSources } from '../sources/use';

/** Renews the turn, and answers when the scan began. Nothing once the scan or the turn is over. */
export async function holdTurn(
  scope: Scope,
  { companyUuid, scanUuid, turn }: Turn,
): Promise<string | undefined> {
  const scan = await scope.db
    .updateTable('scans')
    .set({ status: 'running', heartbeat_at: sql`clock_timestamp()` })
    .where('uuid', '=', scanUuid)
    .where('turn', '=', turn)
    .where('finished_at', 'is', null)
    .returning('created_at')
    .executeTakeFirst();
  const obstacle = scan && (await obstacleTo(scope, companyUuid));
  if (!obstacle) return scan?.created_at;
  await endScan(scope, scanUuid, { status: 'stopped', error: obstacle });
  return undefined;
}

export async function completeScan(
  scope: Scope,
  { companyUuid, scanUuid }: Pick<Turn, 'companyUuid' | 'scanUuid'>,
): Promise<void> {
  await endScan(scope, scanUuid, { status: 'complete' });
  const { added, removed, changed } = await getScan(scope, scanUuid);
  const counts = Object.entries({ added, removed, changed }).filter(([, count]) => count > 0);
  const summary = counts.map(([kind, count]) => `${count.toLocaleString('en')} ${kind}`).join(', ');
  await emit(scope, companyUuid, [
    {
      event: 'scan.completed',
      subject_type: 'company',
      subject_uuid: companyUuid,
      subject: 'Asset scan',
      description: summary ? `Assets: ${summary}` : 'No change',
      data: { scan_uuid: scanUuid, added, removed, changed },
      in_feed: summary !== '',
    },
  ]);
}

export interface Step {
  checks: readonly Check[];
  settings: CheckContext['settings'];
  finished: readonly Finished[];
  done: Done;
  rota: Rota;
}

/**
 * Stores what has finished and plans what is left, as one transaction, so that a scan can resume
 * from any moment. Nothing is returned once the scan or the turn is over.
 */
export async function takeStep(
  scope: Scope,
  turn: Turn,
  step: Step,
): Promise<{ tasks: Task[]; rules: ScopeRules } | undefined> {
  const { companyUuid, scanUuid } = turn;
  const { finished, done, rota } = step;
  await lockInventory(scope, companyUuid);
  if (!(await holdTurn(scope, turn))) return undefined;

  const occasion = { companyUuid, scanUuid, at: now() };
  const inventory = await storeOutcomes(scope, occasion, finished);
  await markDone(scope, turn, finished, done, occasion.at);
  // Read at every step, so that what staff change holds for the rest of the scan.
  const controls = await loadControls(scope, companyUuid);
  const checks = applyControls(step.checks, controls);
  const resting = await restingIn(scope, scanUuid);
  const planned = planTasks(inventory, {
    ...step,
    checks,
    enabledSources: await enabledSources(scope),
  });
  const tasks = rota.choose(planned, { controls, resting, done });
  const progress = await saveProgress(scope, scanUuid, checks, done, tasks);
  await showRunning(scope, companyUuid, controls, tasks);
  if (tasks.length > 0) return { tasks, rules: inventory.rules };
  await concludeChecks(scope, occasion, { controls, resting, progress, done });
  await resolveOnAbsentAssets(scope, occasion, checks);
  await matchSoftware(scope, companyUuid);
  // A company in which nothing was found is rated too, provided that something could be checked.
  const judging = new Set(checks.filter(({ rules }) => rules).map(({ key }) => key));
  const wasAssessed = [...done.values()].some(
    (row) => row.outcome === 'complete' && judging.has(row.check_key),
  );
  if (wasAssessed) await rescore(scope, companyUuid);
  await completeScan(scope, turn);
  return undefined;
}
