import { sql } from 'kysely';
import type { Scope } from '../../platform/access/scope';
import { isAnyOf } from '../../platform/database/database';
import { found } from '../../platform/errors';
import { containing, mapPage, paginate, type Page } from '../../platform/http/list';
import { requireCompany } from '../companies/selection';
import { PLUGINS } from '../plugins/registry';
import { SOURCES } from '../sources/catalogue';
import { CATALOGUE, isCheckKey, type CheckKey } from './catalogue';
import type { CheckListQuery, CheckView } from './schemas';
import { standingEverywhere, standingIn } from './standing';

const JOB_CLASSES: Record<CheckKey, string> = {
  discovery: 'Scan engine',
  mail: 'Scan engine',
  dns: 'Scan engine',
  tls: 'Scan engine',
  web: 'Scan engine',
  network: 'Scan engine',
  version_matching: 'Intelligence matcher',
  surface_web: 'Intelligence matcher',
  supplier_rating: 'Supplier monitor',
  service_scan: 'Nmap',
  infrastructure_scan: 'Tsunami',
  web_application_scan: 'Nuclei',
  look_alikes: 'Brand monitor',
  logo_search: 'Brand monitor',
  leaked_credentials: 'Leak monitor',
  dark_web_search: 'Leak monitor',
};

const SORTS = {
  position: [sql`coalesce(array_position(${Object.keys(CATALOGUE)}::text[], key), 0)`],
  name: [sql`name`],
  frequency: [sql`frequency`],
};

export async function listChecks(scope: Scope, query: CheckListQuery): Promise<Page<CheckView>> {
  const { db, actor } = scope;
  const standingOf =
    actor.isStaff && !query.company_uuid
      ? await standingEverywhere(scope)
      : await standingIn(scope, await requireCompany(scope, query.company_uuid));
  let rows = db.selectFrom('checks').selectAll();
  if (!actor.isStaff) rows = rows.where('visible_to_customers', '=', true);
  if (query.uuids) rows = rows.where(isAnyOf('uuid', query.uuids));
  if (query.search)
    rows = rows.where(sql`name || ' ' || description`, 'ilike', containing(query.search));
  const page = await paginate(db, rows, query, { sorts: SORTS });

  const plugins = await db
    .selectFrom('plugins')
    .select(['uuid', 'key', 'check_key'])
    .orderBy('name')
    .execute();
  const sources = await db
    .selectFrom('sources')
    .select(['key', 'enabled'])
    .$if(!actor.isStaff, (all) => all.where('visible_to_customers', '=', true))
    .orderBy('key')
    .execute();
  return mapPage(page, (check) => {
    const own = plugins.filter((plugin) => plugin.check_key === check.key);
    return {
      ...check,
      ...standingOf(check),
      job_class: isCheckKey(check.key) ? JOB_CLASSES[check.key] : '',
      plugin_uuids: own.map(({ uuid }) => uuid),
      sources: sources
        .filter((source) => own.some(({ key }) => PLUGINS.get(key)?.source === source.key))
        .map(({ key, enabled }) => ({ name: SOURCES[key].name, enabled })),
    };
  });
}

export async function getCheck(
  scope: Scope,
  uuid: string,
  companyUuid?: string,
): Promise<CheckView> {
  const { data } = await listChecks(scope, {
    uuids: [uuid],
    company_uuid: companyUuid,
    sort_by: 'name',
  });
  return found(data[0], 'Check');
}
