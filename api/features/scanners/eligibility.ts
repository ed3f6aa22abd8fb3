import { isIP } from 'node:net';
import { sql } from 'kysely';
import type { Scope } from '../../platform/access/scope';
import { isAnyOf } from '../../platform/database/database';
import { hostOfAsset } from '../assets/hosts';
import type { StoredAsset } from '../assets/tables';
import { controlsOf } from '../checks/controls';
import { obstacleTo } from '../scans/service';
import { SCANNERS } from './catalogue';
import type { ScannerKey } from './tables';

/** What one scanner is aimed at. */
export interface Assignment {
  companyUuid: string;
  scanner: ScannerKey;
  assetUuid: string;
}

/** Why a scanner does not run for a company, or null when it does. */
export async function obstacleToScanner(
  scope: Scope,
  companyUuid: string,
  scanner: ScannerKey,
): Promise<string | null> {
  const { obstacle } = await controlsOf(scope, companyUuid, SCANNERS[scanner].check);
  return obstacle ?? obstacleTo(scope, companyUuid);
}

export function obstacleToAsset(asset: StoredAsset): string | null {
  if (asset.standing !== 'in_scope') return asset.standing_reason ?? 'It is not in scope.';
  if (!asset.is_monitored) {
    return asset.is_imported
      ? 'Only an imported file names it, and that never gets it scanned.'
      : "It is past the licence's limit of monitored assets.";
  }
  if (asset.is_authorised) return null;
  return isIP(hostOfAsset(asset))
    ? 'It is neither in an authorised range, nor known to serve only a verified domain.'
    : 'It is not under a verified domain.';
}

/** The sites whose name leads, through any aliases, to an address that may be probed. */
async function sitesOnOwnAddresses({ db }: Scope, uuids: string[]): Promise<Set<string>> {
  if (uuids.length === 0) return new Set();
  const { rows } = await sql<{ site_uuid: string }>`
    with recursive reached as (
      select uuid as site_uuid, parent_uuid as asset_uuid, company_uuid
      from assets where ${isAnyOf('uuid', uuids)}
      union
      select site_uuid, link.to_uuid, link.company_uuid from reached
      join asset_links as link on link.company_uuid = reached.company_uuid and link.from_uuid = asset_uuid
      where link.relation in ('alias', 'address') and link.ended_at is null
    )
    select site_uuid from reached join assets on assets.uuid = asset_uuid
    where type = 'ip_address' and is_authorised`.execute(db);
  return new Set(rows.map((row) => row.site_uuid));
}

/** By uuid, why each asset may not be scanned, as far as the inventory knows. */
export async function obstaclesToAssets(
  scope: Scope,
  assets: readonly StoredAsset[],
): Promise<Map<string, string | null>> {
  const isNamed = (asset: StoredAsset): boolean => !isIP(hostOfAsset(asset));
  const reachable = await sitesOnOwnAddresses(
    scope,
    assets.filter(isNamed).map(({ uuid }) => uuid),
  );
  const hosting = (asset: StoredAsset): string | null =>
    isNamed(asset) && !reachable.has(asset.uuid)
      ? 'Its address is shared, as a CDN’s is, or is not known to be yours alone.'
      : null;
  return new Map(assets.map((asset) => [asset.uuid, obstacleToAsset(asset) ?? hosting(asset)]));
}

/** An address can be the company's while one of its ports is forwarded to someone else. */
export async function excludedPortsOf(
  { db }: Scope,
  companyUuid: string,
  address: string,
): Promise<number[]> {
  const rows = await db
    .selectFrom('assets as host')
    .innerJoin('assets as place', (join) =>
      join
        .onRef('place.company_uuid', '=', 'host.company_uuid')
        .onRef('place.parent_uuid', '=', 'host.uuid'),
    )
    .select('place.port')
    .where('host.company_uuid', '=', companyUuid)
    .where('host.value', '=', address)
    .where('place.protocol', '=', 'tcp')
    .where('place.review', '=', 'rejected')
    .execute();
  return rows.flatMap(({ port }) => port ?? []);
}

/** The asset, or why it may not be scanned now. Asked when a scan starts, and for as long as it runs. */
export async function clearedAsset(
  scope: Scope,
  { companyUuid, scanner, assetUuid }: Assignment,
): Promise<StoredAsset | string> {
  const obstacle = await obstacleToScanner(scope, companyUuid, scanner);
  if (obstacle) return obstacle;
  const { chosen_for: chosenFor, ...asset } = await scope.db
    .selectFrom('assets')
    .leftJoin('scan_scopes', 'asset_uuid', 'assets.uuid')
    .selectAll('assets')
    .select('scanner as chosen_for')
    .where('assets.uuid', '=', assetUuid)
    .executeTakeFirstOrThrow();
  if (scanner !== 'nmap' && chosenFor !== scanner) return 'Scanning is not enabled for it.';
  return obstacleToAsset(asset) ?? asset;
}
