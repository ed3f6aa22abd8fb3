import { sql } from 'kysely';
import type { Scope } from '../../platform/access/scope';
import { audit } from '../../platform/audit';
import { isAnyOf } from '../../platform/database/database';
import { invalid } from '../../platform/errors';
import { groupedBy } from '../../platform/grouping';
import { requireAll } from '../../platform/http/bulk';
import { mapPage, paginate, type Page } from '../../platform/http/list';
import { RATING, ratingAt } from '../assets/rating';
import { valueContains } from '../assets/search';
import { inCompanies, inReach, selectCompanies } from '../companies/selection';
import { requireRoom } from '../licences/limits';
import { SCANNERS, SCOPE_LIMITS, type ScopedScanner } from './catalogue';
import { obstaclesToAssets } from './eligibility';
import type { ScanScope, ScopeListQuery } from './schemas';
import type { ScannerKey } from './tables';

const ENABLED_AT = sql<
  string | null
>`(select enabled_at from scan_scopes where asset_uuid = assets.uuid)`;
const SORTS = { value: [sql`value`], risk_rating: [RATING], created_at: [sql`created_at`] };

export async function countTargets(
  { db }: Scope,
  companyUuid: string,
  scanner: ScannerKey,
): Promise<number> {
  const targets =
    scanner === 'nmap'
      ? sql`assets where type = 'ip_address' and is_authorised`
      : sql`scan_scopes where scanner = ${scanner}`;
  const { rows } = await sql<{ total: number }>`select count(*) as total
    from ${targets} and company_uuid = ${companyUuid}`.execute(db);
  return rows[0]?.total ?? 0;
}

/** The assets that could be chosen. One that has left scope stays listed while it takes a place. */
export async function listScopes(
  scope: Scope,
  scanner: ScopedScanner,
  query: ScopeListQuery,
): Promise<Page<ScanScope>> {
  const { db } = scope;
  const companies = await selectCompanies(scope, query);
  let rows = db
    .selectFrom('assets')
    .selectAll()
    .select(ENABLED_AT.as('enabled_at'))
    .where(inCompanies(companies))
    .where('type', '=', SCANNERS[scanner].assetType)
    .where(
      query.uuids
        ? isAnyOf('uuid', query.uuids)
        : sql<boolean>`(standing = 'in_scope' or ${ENABLED_AT} is not null)`,
    );
  if (query.enabled !== undefined)
    rows = rows.where(ENABLED_AT, query.enabled ? 'is not' : 'is', null);
  if (query.search) rows = rows.where(await valueContains(scope, companies, query.search));
  const page = await paginate(db, rows, query, { sorts: SORTS });

  const obstacles = await obstaclesToAssets(scope, page.data);
  const results = await db
    .selectFrom('scanner_targets')
    .selectAll()
    .distinctOn('asset_uuid')
    .where(
      isAnyOf(
        'asset_uuid',
        page.data.map(({ uuid }) => uuid),
      ),
    )
    .where('scanner', '=', scanner)
    .orderBy('asset_uuid')
    .orderBy('created_at', 'desc')
    .execute();
  const resultOf = new Map(results.map((result) => [result.asset_uuid, result]));
  return mapPage(page, (asset) => ({
    ...asset,
    enabled: asset.enabled_at !== null,
    risk_rating: ratingAt(asset.risk_index),
    obstacle: obstacles.get(asset.uuid) ?? null,
    last_result: resultOf.get(asset.uuid) ?? null,
  }));
}

async function enable(
  scope: Scope,
  companyUuid: string,
  scanner: ScopedScanner,
  uuids: string[],
): Promise<void> {
  const { db } = scope;
  await requireRoom(scope, companyUuid, SCOPE_LIMITS[scanner], async () => {
    const enabled = await db
      .selectFrom('scan_scopes')
      .select('asset_uuid')
      .where(isAnyOf('asset_uuid', uuids))
      .execute();
    const added = uuids.length - enabled.length;
    // There must be room for the last of them.
    return added === 0 ? -1 : (await countTargets(scope, companyUuid, scanner)) + added - 1;
  });
  await db
    .insertInto('scan_scopes')
    .values(uuids.map((uuid) => ({ asset_uuid: uuid, company_uuid: companyUuid, scanner })))
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}

/** All or nothing. An asset may be enabled before it is authorised, and is scanned once it is. */
export async function switchScopes(
  scope: Scope,
  scanner: ScopedScanner,
  uuids: string[],
  isEnabled: boolean,
): Promise<void> {
  const rows = await scope.db
    .selectFrom('assets')
    .select(['uuid', 'company_uuid', 'value', 'standing', ENABLED_AT.as('enabled_at')])
    .where(isAnyOf('uuid', uuids))
    .where('type', '=', SCANNERS[scanner].assetType)
    .where(inReach(scope))
    // Locks are taken in this order, so that two requests cannot wait for each other.
    .orderBy('company_uuid')
    .orderBy('uuid')
    .execute();
  const assets = requireAll(rows, uuids, 'Asset');
  const outside =
    isEnabled && assets.find((asset) => asset.standing !== 'in_scope' && !asset.enabled_at);
  if (outside) throw invalid('uuids', `${outside.value} is not in scope, so it cannot be scanned.`);

  for (const [companyUuid, own] of groupedBy(assets, (asset) => asset.company_uuid)) {
    const subjectUuids = own.map(({ uuid }) => uuid);
    if (isEnabled) await enable(scope, companyUuid, scanner, subjectUuids);
    else
      await scope.db.deleteFrom('scan_scopes').where(isAnyOf('asset_uuid', subjectUuids)).execute();
    const action = isEnabled ? 'scan_scope.enabled' : 'scan_scope.disabled';
    await audit(scope, { companyUuid, action, subjectUuids, changes: { scanner } });
  }
}
