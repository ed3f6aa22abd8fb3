import { sql } from 'kysely';
import type { Scope } from '../../platform/access/scope';
import { json } from '../../platform/database/database';
import type { Tables } from '../../platform/database/tables';
import { groupedBy } from '../../platform/grouping';
import { dayOf, now } from '../../platform/time';
import type { CheckOutcome } from '../assets/tables';
import { summaryOf, writeLogs, type LogLine } from './log-writing';
import { PLUGINS } from './registry';
import type { Tally } from './tables';

/** One plugin on one subject. */
export interface PluginRun {
  pluginKey: string;
  subject: string;
  outcome: CheckOutcome;
  note: string | null;
  durationMs: number;
  /** The assets and risks that it reported. */
  found: number;
}

/** Of each kind, from one plugin in one batch. The rest are only counted. */
const PROBLEMS_LOGGED = 5;

function byPlugin(runs: readonly PluginRun[]): [string, PluginRun[]][] {
  const known = runs.filter(({ pluginKey }) => PLUGINS.has(pluginKey));
  return [...groupedBy(known, ({ pluginKey }) => pluginKey)];
}

function tallyOf(runs: readonly PluginRun[]): Tally {
  const tally = { complete: 0, partial: 0, failed: 0, skipped: 0 };
  for (const { outcome } of runs) tally[outcome] += 1;
  return tally;
}

function problemsIn(runs: readonly PluginRun[]): LogLine[] {
  const linesOf = (outcome: CheckOutcome, status: LogLine['status'], fallback: string): LogLine[] =>
    runs
      .filter((run) => run.outcome === outcome)
      .slice(0, PROBLEMS_LOGGED)
      .map((run) => ({ ...run, status, message: run.note ?? fallback }));
  return [
    ...linesOf('failed', 'error', 'It could not be checked.'),
    ...linesOf('partial', 'caution', 'It was checked only in part.'),
  ];
}

/** Adds runs to their day's figures, and logs the first few that went wrong. */
export async function countRuns(
  scope: Scope,
  companyUuid: string,
  runs: readonly PluginRun[],
  at: string,
): Promise<void> {
  const groups = byPlugin(runs);
  if (groups.length === 0) return;
  const days = groups.map(([key, own]): Tables['plugin_days'] => ({
    company_uuid: companyUuid,
    plugin_key: key,
    day: dayOf(at),
    ...tallyOf(own),
    found: own.reduce((sum, run) => sum + run.found, 0),
    duration_ms: Math.round(own.reduce((sum, run) => sum + run.durationMs, 0)),
    longest_ms: Math.round(own.reduce((most, run) => Math.max(most, run.durationMs), 0)),
  }));
  await sql`with batch as (select * from jsonb_populate_recordset(null::plugin_days, ${json(days)})),
    counted as (
      insert into plugin_days as stored select * from batch
      on conflict (company_uuid, plugin_key, day) do update set
        complete = stored.complete + excluded.complete, partial = stored.partial + excluded.partial,
        failed = stored.failed + excluded.failed, skipped = stored.skipped + excluded.skipped,
        found = stored.found + excluded.found, duration_ms = stored.duration_ms + excluded.duration_ms,
        longest_ms = greatest(stored.longest_ms, excluded.longest_ms))
    insert into company_plugins as stored (company_uuid, plugin_key, ran_at, succeeded_at)
    select company_uuid, plugin_key, ${at}::timestamptz,
      case when complete + partial > 0 then ${at}::timestamptz end
    from batch where complete + partial + failed > 0
    on conflict (company_uuid, plugin_key) do update set
      ran_at = greatest(stored.ran_at, excluded.ran_at),
      succeeded_at = greatest(stored.succeeded_at, excluded.succeeded_at)`.execute(scope.db);
  await writeLogs(
    scope,
    companyUuid,
    groups.flatMap(([, own]) => problemsIn(own)),
    at,
  );
}

/** Records a round of plugins that run outside a scan. Pass it whole: each call logs a summary. */
export async function recordPluginRuns(
  scope: Scope,
  companyUuid: string,
  runs: readonly PluginRun[],
  at = now(),
): Promise<void> {
  await countRuns(scope, companyUuid, runs, at);
  const summaries = byPlugin(runs).map(([key, own]) =>
    summaryOf(key, tallyOf(own), own.find(({ outcome }) => outcome === 'skipped')?.note ?? null),
  );
  await writeLogs(scope, companyUuid, summaries, at);
}
