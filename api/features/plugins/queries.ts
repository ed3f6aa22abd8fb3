import { sql } from 'kysely';
import { requireStaff } from '../../platform/access/actor';
import type { Scope } from '../../platform/access/scope';
import { isAnyOf } from '../../platform/database/database';
import { found } from '../../platform/errors';
import { containing, mapPage, paginate, type Page } from '../../platform/http/list';
import type { Settings } from '../../platform/settings/settings';
import { obstacleOf } from '../checks/controls';
import { SOURCES } from '../sources/catalogue';
import { enabledSources } from '../sources/use';
import { isFailing, loadFigures } from './figures';
import { descriptorOf, ENGINE_KEYS, ESSENTIAL_PLUGIN, PLUGINS } from './registry';
import type { Plugin, PluginListQuery } from './schemas';
import { settingsOf, tunablesOf } from './settings';

/** A scan says which plugins have tasks left. One outside the engine runs while its check does. */
const IS_RUNNING = sql<boolean>`case when plugins.key = any(${ENGINE_KEYS})
  then exists (select from scans, jsonb_array_elements(scans.checks) as progress
    where finished_at is null and progress ->> 'key' = plugins.key and progress ->> 'waiting' <> '0')
  else exists (select from company_checks
    where company_checks.check_key = plugins.check_key and running_until > now()) end`;

const SORTS = {
  name: [sql`lower(plugins.name)`],
  category: [sql`plugins.category`, sql`lower(plugins.name)`],
};

export async function listPlugins(
  scope: Scope,
  settings: Settings,
  query: PluginListQuery,
): Promise<Page<Plugin>> {
  requireStaff(scope.actor);
  let rows = scope.db
    .selectFrom('plugins')
    .innerJoin('checks', 'checks.key', 'plugins.check_key')
    .selectAll('plugins')
    .select([
      'checks.uuid as check_uuid',
      'checks.name as check_name',
      'checks.enabled as check_enabled',
      'checks.frequency as check_frequency',
      IS_RUNNING.as('is_running'),
    ])
    .where(isAnyOf('plugins.key', [...PLUGINS.keys()]));
  if (query.uuids) rows = rows.where(isAnyOf('plugins.uuid', query.uuids));
  if (query.category) rows = rows.where(isAnyOf('category', query.category));
  if (query.check_uuid) rows = rows.where('checks.uuid', '=', query.check_uuid);
  if (query.search)
    rows = rows.where(sql`plugins.name || ' ' || plugins.key`, 'ilike', containing(query.search));
  const page = await paginate(scope.db, rows, query, {
    sorts: SORTS,
    tieBreak: [sql`plugins.uuid`],
  });
  const figuresOf = await loadFigures(
    scope,
    page.data.map(({ key }) => key),
  );
  const sourcesOn = await enabledSources(scope);

  return mapPage(page, (row): Plugin => {
    const descriptor = descriptorOf(row.key);
    const { source, rules = [] } = descriptor;
    const figures = figuresOf(row.key);
    const check = { name: row.check_name, enabled: row.check_enabled, is_pro: false };
    const obstacle = obstacleOf(check, false) ?? obstacleOf(row, false);
    const [offlineReason = null] = [
      obstacle,
      source && !sourcesOn.has(source)
        ? `Its source, ${SOURCES[source].name}, is turned off.`
        : null,
      descriptor.lacks?.(settings) ?? null,
      isFailing(figures.statistics) ? 'Every run failed on the last day that it ran.' : null,
    ].filter((reason) => reason !== null);
    return {
      ...row,
      ...figures,
      slug: row.key,
      description: row.description ?? descriptor.description,
      mode: descriptor.mode,
      source_name: source ? SOURCES[source].name : null,
      is_essential: row.key === ESSENTIAL_PLUGIN,
      status: obstacle ? 'Disabled' : row.is_running ? 'Running' : 'Waiting',
      is_online: offlineReason === null,
      offline_reason: offlineReason,
      schedule: {
        frequency: row.frequency ?? 'daily',
        interval: row.interval ?? row.check_frequency,
        follows_check: row.frequency === null,
      },
      settings: settingsOf(descriptor, row.settings),
      setting_fields: tunablesOf(descriptor),
      watched_events: [...descriptor.watches],
      produced_events: [...descriptor.produces, ...(rules.length > 0 ? ['risk'] : [])],
      rules: [...rules],
    };
  });
}

export async function findPlugin(
  { db, actor }: Scope,
  uuidOrSlug: string,
): Promise<{ uuid: string; key: string }> {
  requireStaff(actor);
  const row = await db
    .selectFrom('plugins')
    .select(['uuid', 'key'])
    .where(sql<boolean>`${uuidOrSlug} in (key, uuid::text)`)
    .where(isAnyOf('key', [...PLUGINS.keys()]))
    .executeTakeFirst();
  return found(row, 'Plugin');
}

export async function getPlugin(
  scope: Scope,
  settings: Settings,
  uuidOrSlug: string,
): Promise<Plugin> {
  const { uuid } = await findPlugin(scope, uuidOrSlug);
  return found(
    (await listPlugins(scope, settings, { uuids: [uuid], sort_by: 'name' })).data[0],
    'Plugin',
  );
}
