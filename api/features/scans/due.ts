import { sql } from 'kysely';
import type { Scope } from '../../platform/access/scope';
import { addDays } from '../../platform/time';
import { EVERY_HOURS, loadControls, type ControlsByPlugin } from '../plugins/controls';
import { descriptorOf, ENGINE_KEYS, ESSENTIAL_PLUGIN } from '../plugins/registry';

/** When the first of the plugins that may run is due, for a row of `companies`. */
export const NEXT_SCAN_AT = sql<string | null>`(
  select min(coalesce(started_at + make_interval(hours => ${EVERY_HOURS}), companies.created_at))
  from plugins
    join checks on checks.key = plugins.check_key
    left join company_plugins on plugin_key = plugins.key and company_uuid = companies.uuid
  where plugins.key = any(${ENGINE_KEYS}) and plugins.enabled and checks.enabled
    and (companies.licence_tier <> 'free' or not (plugins.is_pro or checks.is_pro)))`;

export async function nextScanOf({ db }: Scope, companyUuid: string): Promise<string | null> {
  const company = await db
    .selectFrom('companies')
    .select(NEXT_SCAN_AT.as('at'))
    .where('uuid', '=', companyUuid)
    .executeTakeFirst();
  return company?.at ?? null;
}

/** When each plugin that a scan has ever taken up is next due. Any other is due now. */
export async function dueTimesOf(
  { db }: Scope,
  companyUuid: string,
  controls: ControlsByPlugin,
): Promise<Map<string, string>> {
  const rows = await db
    .selectFrom('company_plugins')
    .select(['plugin_key', 'started_at'])
    .where('company_uuid', '=', companyUuid)
    .execute();
  return new Map(
    rows.flatMap(({ plugin_key: key, started_at: startedAt }) => {
      const hours = controls.get(key)?.everyHours;
      return startedAt && hours ? [[key, addDays(startedAt, hours / 24)] as const] : [];
    }),
  );
}

/**
 * Starts the schedule anew for the plugins that a scan is about to run, and answers with those that
 * rest. Counting from the start keeps a scan that is stopped from being started again at once.
 */
export async function takeUpPlugins(
  scope: Scope,
  companyUuid: string,
  which: 'due' | 'all',
  at: string,
): Promise<string[]> {
  const controls = await loadControls(scope, companyUuid);
  const dueTimes = await dueTimesOf(scope, companyUuid, controls);
  const due = new Set(
    ENGINE_KEYS.filter((key) => which === 'all' || (dueTimes.get(key) ?? at) <= at),
  );
  const taken = new Set([...due].filter((key) => !controls.get(key)?.obstacle));
  // No address is probed on the strength of an old lookup.
  if ([...taken].some((key) => descriptorOf(key).mode === 'active')) taken.add(ESSENTIAL_PLUGIN);
  await sql`insert into company_plugins (company_uuid, plugin_key, started_at)
    select ${companyUuid}::uuid, unnest(${[...taken]}::text[]), ${at}::timestamptz
    on conflict (company_uuid, plugin_key) do update set started_at = excluded.started_at`.execute(
    scope.db,
  );
  return ENGINE_KEYS.filter((key) => !due.has(key) && !taken.has(key));
}

export async function restingIn({ db }: Scope, scanUuid: string): Promise<Set<string>> {
  const scan = await db
    .selectFrom('scans')
    .select('resting_plugins')
    .where('uuid', '=', scanUuid)
    .executeTakeFirstOrThrow();
  return new Set(scan.resting_plugins);
}
