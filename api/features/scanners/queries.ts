import { sql } from 'kysely';
import type { z } from 'zod';
import type { Scope } from '../../platform/access/scope';
import { isAnyOf } from '../../platform/database/database';
import { found } from '../../platform/errors';
import { containing, mapPage, paginate, type Page } from '../../platform/http/list';
import { controlsOf } from '../checks/controls';
import { inCompanies, inReach, requireCompany, selectCompanies } from '../companies/selection';
import { licenceOf } from '../licences/limits';
import { limitOf } from '../licences/tiers';
import { SCANNERS, SCOPE_LIMITS } from './catalogue';
import { obstacleToScanner } from './eligibility';
import { nextScanAt } from './schedule';
import type {
  RunListQuery,
  Scanner,
  scannerListQuery,
  ScannerRun,
  ScannerSetup,
  ScannerTarget,
  TargetListQuery,
} from './schemas';
import { countTargets } from './scopes';
import { SCANNER_KEYS, type ScannerKey } from './tables';

const FREQUENCIES = new Map([
  [1, 'daily'],
  [7, 'weekly'],
  [30, 'monthly'],
]);
const WEEKDAY = new Intl.DateTimeFormat('en', { weekday: 'long', timeZone: 'UTC' });

export async function listScanners(
  { db }: Scope,
  query: z.infer<typeof scannerListQuery>,
): Promise<Page<Scanner>> {
  let rows = db.selectFrom('scanners').selectAll();
  if (query.uuids) rows = rows.where(isAnyOf('uuid', query.uuids));
  if (query.search) rows = rows.where(sql`key`, 'ilike', containing(query.search));
  return mapPage(await paginate(db, rows, query, { sorts: { name: [sql`key`] } }), (row) => {
    const { name, description, howToInstall } = SCANNERS[row.key];
    return { ...row, name, description, how_to_install: howToInstall };
  });
}

async function scannerOf(scope: Scope, key: ScannerKey): Promise<Scanner> {
  const { data } = await listScanners(scope, { sort_by: 'name' });
  return found(
    data.find((scanner) => scanner.key === key),
    'Scanner',
  );
}

type Totals = Pick<
  ScannerRun,
  | 'progress'
  | 'targets_total'
  | 'targets_done'
  | 'targets_scanned'
  | 'current_target'
  | 'open_ports'
  | 'findings'
  | 'raised'
  | 'resolved'
>;

const TOTALS = sql<Totals>`(select json_build_object(
  'progress', coalesce(floor(avg(progress)), 0),
  'targets_total', count(*),
  'targets_done', count(completed_at),
  'targets_scanned', count(*) filter (where status = 'complete'),
  'current_target', min(value) filter (where status = 'running'),
  'open_ports', coalesce(sum(jsonb_array_length(ports)), 0),
  'findings', coalesce(sum(findings), 0),
  'raised', coalesce(sum(raised), 0),
  'resolved', coalesce(sum(resolved), 0)
) from scanner_targets where run_uuid = scanner_runs.uuid)`;

const IS_LATEST = sql<boolean>`not exists (select from scanner_runs as later
  where later.company_uuid = scanner_runs.company_uuid and later.scanner = scanner_runs.scanner
    and later.created_at > scanner_runs.created_at)`;

const RUN_SORTS = { created_at: [sql`created_at`], status: [sql`status`], scan_id: [sql`scan_id`] };

/** `among` confines the list to the scanners that a path is about. */
export async function listRuns(
  scope: Scope,
  query: RunListQuery,
  among: readonly ScannerKey[] = SCANNER_KEYS,
): Promise<Page<ScannerRun>> {
  const { db } = scope;
  let rows = db
    .selectFrom('scanner_runs')
    .selectAll()
    .select([TOTALS.as('totals'), IS_LATEST.as('is_latest')])
    .where(inCompanies(await selectCompanies(scope, query)))
    .where(isAnyOf('scanner', among));
  if (query.uuids) rows = rows.where(isAnyOf('uuid', query.uuids));
  if (query.status) rows = rows.where(isAnyOf('status', query.status));
  if (query.scanner) rows = rows.where(isAnyOf('scanner', query.scanner));
  if (query.search) {
    const pattern = containing(query.search);
    rows = rows.where(sql<boolean>`(scan_id ilike ${pattern}
      or company_uuid in (select uuid from companies where name ilike ${pattern}))`);
  }
  const { data, meta } = await paginate(db, rows, query, { sorts: RUN_SORTS });

  const kinds = new Map<ScannerKey, { scanner: Scanner; days: number }>();
  const runs: ScannerRun[] = [];
  for (const { totals, is_latest: isLatest, ...run } of data) {
    const { company_uuid: companyUuid, scanner: key } = run;
    const { scanner, days } = kinds.get(key) ?? {
      scanner: await scannerOf(scope, key),
      days: (await controlsOf(scope, companyUuid, SCANNERS[key].check)).frequencyDays,
    };
    kinds.set(key, { scanner, days });
    const nextAt = isLatest ? await nextScanAt(scope, companyUuid, key) : null;
    runs.push({
      ...run,
      ...totals,
      name: SCANNERS[key].runName,
      vulnerability_scanner: scanner,
      schedule: {
        frequency: FREQUENCIES.get(days) ?? `every ${days} days`,
        day: nextAt && WEEKDAY.format(new Date(nextAt)),
      },
      next_scan_at: nextAt,
    });
  }
  return { data: runs, meta };
}

export async function getRun(
  scope: Scope,
  uuid: string,
  among?: readonly ScannerKey[],
): Promise<ScannerRun> {
  const { data } = await listRuns(scope, { uuids: [uuid], sort_by: 'created_at' }, among);
  return found(data[0], 'Scan');
}

export async function listTargets(
  scope: Scope,
  runUuid: string,
  query: TargetListQuery,
  among: readonly ScannerKey[] = SCANNER_KEYS,
): Promise<Page<ScannerTarget>> {
  const { db } = scope;
  const run = await db
    .selectFrom('scanner_runs')
    .select('uuid')
    .where('uuid', '=', runUuid)
    .where(isAnyOf('scanner', among))
    .where(inReach(scope))
    .executeTakeFirst();
  let rows = db
    .selectFrom('scanner_targets')
    .selectAll()
    .where('run_uuid', '=', found(run, 'Scan').uuid);
  if (query.uuids) rows = rows.where(isAnyOf('uuid', query.uuids));
  if (query.search) {
    const pattern = containing(query.search);
    rows = rows.where(sql<boolean>`(value ilike ${pattern} or exists (
      select from jsonb_array_elements(ports) as port
      where concat_ws(' ', port ->> 'portid', port ->> 'service', port ->> 'product') ilike ${pattern}))`);
  }
  return paginate(db, rows, query, {
    sorts: { position: [sql.ref('position')], value: [sql`value`] },
  });
}

export async function getSetup(
  scope: Scope,
  given: string,
  key: ScannerKey,
): Promise<ScannerSetup> {
  const companyUuid = await requireCompany(scope, given);
  const runs = await listRuns(
    scope,
    { company_uuid: companyUuid, sort_by: 'created_at', limit: 1 },
    [key],
  );
  return {
    scanner: await scannerOf(scope, key),
    obstacle: await obstacleToScanner(scope, companyUuid, key),
    target_count: await countTargets(scope, companyUuid, key),
    target_limit:
      key === 'nmap' ? null : limitOf(await licenceOf(scope, companyUuid), SCOPE_LIMITS[key]),
    frequency_days: (await controlsOf(scope, companyUuid, SCANNERS[key].check)).frequencyDays,
    next_scan_at: await nextScanAt(scope, companyUuid, key),
    latest_run: runs.data[0] ?? null,
  };
}
