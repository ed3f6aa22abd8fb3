import { sql, type AliasedRawBuilder } from 'kysely';
import type { Scope } from '../../platform/access/scope';
import { isAnyOf } from '../../platform/database/database';
import { found } from '../../platform/errors';
import { mapPage, paginate, type Page } from '../../platform/http/list';
import { inCompanies, selectCompanies } from '../companies/selection';
import { pluginsHiddenFrom } from '../plugins/controls';
import { nextScanOf } from './due';
import type { Scan, ScanListQuery, Scanning } from './schemas';
import { obstacleTo } from './service';

function changeCount<Kind extends string>(kind: Kind): AliasedRawBuilder<number, Kind> {
  return sql<number>`(select count(distinct asset_uuid) from asset_changes
    where scan_uuid = scans.uuid and kind = ${kind})`.as(kind);
}

export async function listScans(scope: Scope, query: ScanListQuery): Promise<Page<Scan>> {
  let rows = scope.db
    .selectFrom('scans')
    .selectAll()
    .select([changeCount('added'), changeCount('removed'), changeCount('changed')])
    .where(inCompanies(await selectCompanies(scope, query)));
  if (query.uuids) rows = rows.where(isAnyOf('uuid', query.uuids));
  if (query.status) rows = rows.where(isAnyOf('status', query.status));
  const page = await paginate(scope.db, rows, query, { sorts: { created_at: [sql`created_at`] } });
  const hidden = await pluginsHiddenFrom(scope);
  return mapPage(page, (scan) => ({
    ...scan,
    checks: scan.checks.filter(({ key }) => !hidden.has(key)),
  }));
}

export async function getScan(scope: Scope, uuid: string): Promise<Scan> {
  return found((await listScans(scope, { uuids: [uuid], sort_by: 'created_at' })).data[0], 'Scan');
}

export async function getScanning(scope: Scope, companyUuid: string): Promise<Scanning> {
  const { data } = await listScans(scope, {
    company_uuid: companyUuid,
    sort_by: 'created_at',
    limit: 1,
  });
  const [latest = null] = data;
  const obstacle = await obstacleTo(scope, companyUuid);
  return {
    latest,
    obstacle,
    next_scan_at: latest && !obstacle ? await nextScanOf(scope, companyUuid) : null,
  };
}
