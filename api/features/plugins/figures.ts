import { sql } from 'kysely';
import type { Scope } from '../../platform/access/scope';
import type { Tables } from '../../platform/database/tables';
import { addDays, dayOf, now } from '../../platform/time';
import { EVERY_HOURS } from './controls';
import type { Plugin } from './schemas';

const WINDOW_DAYS = 14;
const EFFICIENT_FROM = 80;

type Day = Omit<Tables['plugin_days'], 'company_uuid'>;

interface Reach {
  plugin_key: string;
  companies: number;
  updated: number;
  ran_at: string;
}

type Figures = Pick<
  Plugin,
  | 'error_count'
  | 'error_rate'
  | 'efficiency'
  | 'efficiency_level'
  | 'statistics'
  | 'companies_count'
  | 'companies_updated_count'
>;

function percent(part: number, whole: number): number | null {
  return whole === 0 ? null : Math.round((part / whole) * 1000) / 10;
}

function figuresOf(stored: readonly Day[], reach: Reach | undefined, isDemo: boolean): Figures {
  const sumOf = (column: Exclude<keyof Day, 'plugin_key' | 'day'>): number =>
    stored.reduce((sum, day) => sum + day[column], 0);
  const tally = {
    complete: sumOf('complete'),
    partial: sumOf('partial'),
    failed: sumOf('failed'),
    skipped: sumOf('skipped'),
  };
  const runs = tally.complete + tally.partial + tally.failed;
  const efficiency = percent(tally.complete, runs);
  const days = Array.from({ length: WINDOW_DAYS }, (_, index) => {
    const day = dayOf(addDays(now(), index + 1 - WINDOW_DAYS));
    return (
      stored.find((row) => row.day === day) ?? {
        day,
        complete: 0,
        partial: 0,
        failed: 0,
        skipped: 0,
      }
    );
  });
  return {
    error_count: tally.failed,
    error_rate: percent(tally.failed, runs),
    efficiency,
    efficiency_level: efficiency === null ? null : efficiency < EFFICIENT_FROM ? 'medium' : 'low',
    companies_count: reach?.companies ?? 0,
    companies_updated_count: reach?.updated ?? 0,
    statistics: {
      ...tally,
      runs,
      found: sumOf('found'),
      average_duration_ms: runs === 0 ? null : Math.round(sumOf('duration_ms') / runs),
      longest_duration_ms: runs === 0 ? null : Math.max(...stored.map((day) => day.longest_ms)),
      last_run_at: reach?.ran_at ?? null,
      days,
      is_demo: isDemo && reach !== undefined,
    },
  };
}

const HAS_ONLY_DEMO = sql<boolean>`not exists (select from companies where not is_demo)`;

/** For figures across companies. The demo's count only while there is no real company. */
export const IS_COUNTED = sql<boolean>`company_uuid in
  (select uuid from companies where is_demo = (${HAS_ONLY_DEMO}) and archived_at is null)`;

export async function loadFigures(
  { db }: Scope,
  keys: string[],
): Promise<(key: string) => Figures> {
  const { isDemo } = await db.selectNoFrom(HAS_ONLY_DEMO.as('isDemo')).executeTakeFirstOrThrow();
  const counted = sql`plugin_key = any(${keys}) and ${IS_COUNTED}`;
  const days = await sql<Day>`select plugin_key, day, sum(complete) as complete,
      sum(partial) as partial, sum(failed) as failed, sum(skipped) as skipped, sum(found) as found,
      sum(duration_ms) as duration_ms, max(longest_ms) as longest_ms
    from plugin_days where ${counted} and day > ${dayOf(addDays(now(), -WINDOW_DAYS))}
    group by plugin_key, day`.execute(db);
  const reach = await sql<Reach>`select plugin_key, count(*) as companies, max(ran_at) as ran_at,
      count(*) filter (where succeeded_at + make_interval(hours => ${EVERY_HOURS}) > now()) as updated
    from company_plugins
      join plugins on plugins.key = plugin_key
      join checks on checks.key = plugins.check_key
    where ${counted} and ran_at is not null group by plugin_key`.execute(db);
  return (key) =>
    figuresOf(
      days.rows.filter((row) => row.plugin_key === key),
      reach.rows.find((row) => row.plugin_key === key),
      isDemo,
    );
}

/** Whether every run failed on the last day that had any. */
export function isFailing({ days }: Plugin['statistics']): boolean {
  const last = days.findLast(({ complete, partial, failed }) => complete + partial + failed > 0);
  return last !== undefined && last.complete + last.partial === 0;
}
