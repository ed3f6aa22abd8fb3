import { sql } from 'kysely';
import type { Task } from '../../checks/engine/plan';
import type { Scope } from '../../platform/access/scope';
import { json } from '../../platform/database/database';
import { groupedBy } from '../../platform/grouping';
import type { CheckOutcome } from '../assets/tables';
import { isCheckKey } from '../checks/catalogue';
import { endCheck } from '../checks/controls';
import type { Occasion } from '../inventory/changes';
import type { ControlsByPlugin } from '../plugins/controls';
import { summaryOf, writeLogs } from '../plugins/log-writing';
import { descriptorOf, ENGINE_KEYS } from '../plugins/registry';
import type { Done } from './progress';
import { overTheCap } from './rota';
import type { CheckProgress } from './tables';

interface Result {
  outcome: CheckOutcome;
  note: string | null;
}

const OUTCOMES_WORST_FIRST = ['failed', 'partial', 'skipped', 'complete'] as const;

/** By plugin, the one that finds its targets. Ports that were never scanned are not thereby closed. */
const TARGETS_FROM: Partial<Record<string, string>> = { 'exposed-services': 'tcp-ports' };

async function clearRunning({ db }: Scope, companyUuid: string, except: string[]): Promise<void> {
  await sql`update company_checks set running_until = null
    where company_uuid = ${companyUuid} and running_until is not null and check_key <> all(${except})
      and check_key in (select check_key from plugins where key = any(${ENGINE_KEYS}))`.execute(db);
}

export function showNoneRunning(scope: Scope, companyUuid: string): Promise<void> {
  return clearRunning(scope, companyUuid, []);
}

/** Shows as running the checks that have tasks left, for as long as one task may take. */
export async function showRunning(
  scope: Scope,
  companyUuid: string,
  controls: ControlsByPlugin,
  tasks: readonly Task[],
): Promise<void> {
  const runnable = tasks.filter(({ skipBecause }) => !skipBecause);
  const keys = [
    ...new Set(runnable.flatMap(({ check }) => controls.get(check.key)?.checkKey ?? [])),
  ];
  await clearRunning(scope, companyUuid, keys);
  if (keys.length === 0) return;
  await sql`insert into company_checks (company_uuid, check_key, running_until)
    select ${companyUuid}::uuid, unnest(${keys}::text[]), now() + interval '15 minutes'
    on conflict (company_uuid, check_key) do update set running_until = excluded.running_until`.execute(
    scope.db,
  );
}

/** Many results as one, with the note of the worst. Skipped with no note means nothing to check. */
function combined(results: readonly Result[]): Result {
  const ran = results.filter(({ outcome }) => outcome !== 'skipped');
  const [note = null] = OUTCOMES_WORST_FIRST.flatMap(
    (outcome) => results.find((result) => result.outcome === outcome && result.note)?.note ?? [],
  );
  if (ran.length === 0) return { outcome: 'skipped', note };
  if (ran.every(({ outcome }) => outcome === 'failed')) return { outcome: 'failed', note };
  return {
    outcome: ran.every(({ outcome }) => outcome === 'complete') ? 'complete' : 'partial',
    note,
  };
}

interface Ending {
  controls: ControlsByPlugin;
  resting: ReadonlySet<string>;
  progress: readonly CheckProgress[];
  done: Done;
}

/** At the end of a scan: a line in each plugin's log, and how each check has gone for the company. */
export async function concludeChecks(
  scope: Scope,
  { companyUuid, at }: Occasion,
  { controls, resting, progress, done }: Ending,
): Promise<void> {
  const rowsOf = groupedBy(done.values(), (row) => row.check_key);
  const summaries = progress
    .filter(({ key }) => controls.has(key))
    .map(({ key, ...tally }) =>
      summaryOf(
        key,
        tally,
        rowsOf.get(key)?.find(({ outcome }) => outcome === 'skipped')?.note ?? null,
      ),
    );
  await writeLogs(scope, companyUuid, summaries, at);

  const taken = [...controls].filter(([key]) => ENGINE_KEYS.includes(key) && !resting.has(key));
  const results = taken.map(([key, set]) => {
    const rows = rowsOf.get(key) ?? [];
    const cap = overTheCap(set);
    const result = combined(rows);
    const isCapped = result.outcome !== 'failed' && rows.some(({ note }) => note === cap);
    return {
      company_uuid: companyUuid,
      plugin_key: key,
      ...(isCapped ? { outcome: 'partial', note: cap } : result),
    };
  });
  await sql`insert into company_plugins
    select * from jsonb_populate_recordset(null::company_plugins, ${json(results)})
    on conflict (company_uuid, plugin_key) do update set outcome = excluded.outcome, note = excluded.note`.execute(
    scope.db,
  );

  // A check's result also rests on those of its plugins that were not due this time.
  const latest = await scope.db
    .selectFrom('company_plugins')
    .select(['plugin_key', 'outcome', 'note'])
    .where('company_uuid', '=', companyUuid)
    .orderBy('plugin_key')
    .execute();
  const concluded = new Set(
    taken.filter(([, set]) => !set.obstacle).map(([, set]) => set.checkKey),
  );
  for (const checkKey of [...concluded].filter(isCheckKey)) {
    const keys = [...controls]
      .filter(([, set]) => set.checkKey === checkKey)
      .flatMap(([key, { obstacle }]) => (obstacle ? [key] : [key, TARGETS_FROM[key]]));
    const own = latest.flatMap(({ plugin_key: key, outcome, note }): Result[] => {
      if (!outcome || !keys.includes(key)) return [];
      const { name } = descriptorOf(key);
      const isNamed =
        !note || note.startsWith(name) || note.startsWith(controls.get(key)?.checkName ?? name);
      return [{ outcome, note: isNamed ? note : `${name}: ${note}` }];
    });
    await endCheck(scope, companyUuid, checkKey, combined(own), at);
  }
}
