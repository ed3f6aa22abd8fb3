import { sql } from 'kysely';
import { CHECKS } from '../../checks/checks';
import type { Check } from '../../checks/engine/check';
import type { Scope } from '../../platform/access/scope';
import { isAnyOf } from '../../platform/database/database';
import { found } from '../../platform/errors';
import { hasFreeLicence, obstacleOf } from '../checks/controls';
import { descriptorOf, PLUGINS } from './registry';
import { settingsOf } from './settings';

export interface PluginControls {
  /** Why the plugin does not run for this company, or null when it does. */
  obstacle: string | null;
  everyHours: number;
  /** Its check's, and shared with that check's other plugins. */
  maxTargets: number;
  /** Every plugin has `deadline_seconds` and `concurrency`. */
  settings: Record<string, number | string>;
  /** Its own switch, whatever its check's says. */
  isEnabled: boolean;
  checkKey: string;
  checkName: string;
}

/** By the plugin's key. */
export type ControlsByPlugin = ReadonlyMap<string, PluginControls>;

/** The hours between runs, for a row of `plugins` joined to its row of `checks`. */
export const EVERY_HOURS = sql<number>`coalesce(plugins."interval" * case plugins.frequency
  when 'hourly' then 1 when 'daily' then 24 when 'weekly' then 168 when 'monthly' then 720 end,
  checks.frequency * 24)`;

/** What staff have set for each plugin and its check. With no company, no licence stands in the way. */
export async function loadControls(
  scope: Scope,
  companyUuid: string | null,
): Promise<ControlsByPlugin> {
  const isFree = await hasFreeLicence(scope, companyUuid);
  const rows = await scope.db
    .selectFrom('plugins')
    .innerJoin('checks', 'checks.key', 'plugins.check_key')
    .selectAll('plugins')
    .select([
      'checks.name as check_name',
      'checks.enabled as check_enabled',
      'checks.is_pro as check_is_pro',
      'checks.max_targets_per_run',
      EVERY_HOURS.as('every_hours'),
    ])
    .where(isAnyOf('plugins.key', [...PLUGINS.keys()]))
    .orderBy('plugins.name')
    .execute();
  return new Map(
    rows.map((row) => {
      const check = { name: row.check_name, enabled: row.check_enabled, is_pro: row.check_is_pro };
      const controls: PluginControls = {
        obstacle: obstacleOf(check, isFree) ?? obstacleOf(row, isFree),
        everyHours: row.every_hours,
        maxTargets: row.max_targets_per_run,
        settings: settingsOf(descriptorOf(row.key), row.settings),
        isEnabled: row.enabled,
        checkKey: row.check_key,
        checkName: row.check_name,
      };
      return [row.key, controls];
    }),
  );
}

export async function pluginControlsOf(
  scope: Scope,
  companyUuid: string,
  pluginKey: string,
): Promise<PluginControls> {
  return found((await loadControls(scope, companyUuid)).get(pluginKey), 'Plugin');
}

export function applyControls(checks: readonly Check[], controls: ControlsByPlugin): Check[] {
  return checks.map((check) => {
    const set = controls.get(check.key);
    if (!set) return check;
    return {
      ...check,
      obstacle: set.obstacle ?? undefined,
      deadlineSeconds: Number(set.settings.deadline_seconds),
      concurrency: Number(set.settings.concurrency),
      tuning: set.settings,
    };
  });
}

/** The engine's checks as staff have set them for a company. It skips those that may not run. */
export async function checksFor(
  scope: Scope,
  companyUuid: string | null,
  checks: readonly Check[] = CHECKS,
): Promise<Check[]> {
  return applyControls(checks, await loadControls(scope, companyUuid));
}

/** The plugins whose check or source staff keep from customers. None, for staff. */
export async function pluginsHiddenFrom({ db, actor }: Scope): Promise<Set<string>> {
  if (actor.isStaff) return new Set();
  const ofChecks = await db
    .selectFrom('plugins')
    .innerJoin('checks', 'checks.key', 'plugins.check_key')
    .select('plugins.key')
    .where('checks.visible_to_customers', '=', false)
    .execute();
  const sources = await db
    .selectFrom('sources')
    .select('key')
    .where('visible_to_customers', '=', false)
    .execute();
  const ofSources = [...PLUGINS.values()].filter(({ source }) =>
    sources.some(({ key }) => key === source),
  );
  return new Set([...ofChecks, ...ofSources].map(({ key }) => key));
}
