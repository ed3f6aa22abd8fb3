import type { Scope } from '../../platform/access/scope';
import { json } from '../../platform/database/database';
import { hostOfAsset } from '../assets/hosts';
import type { StoredAsset } from '../assets/tables';
import { ACTIVE_STATUSES } from '../risks/lifecycle';
import type { LastCheck, StoredRisk } from '../risks/tables';
import type { Evidence } from '../risks/observation';
import { watchKeyOf } from './catalogue';
import type { ScannerKey } from './tables';
import { portOfSite } from './tools/nuclei-arguments';

export interface WatchedRisk {
  risk: StoredRisk;
  port: number;
  /** The scanner's name for the test that found it. */
  checkName: string;
}

/** The port of a port or a site. */
export function portOfPlace({
  type,
  value,
  port,
}: Pick<StoredAsset, 'type' | 'value' | 'port'>): number {
  return type === 'web_application' ? portOfSite(value) : (port ?? 0);
}

/** The active risks on an asset that a scanner answers for, or the one that is being retested. */
export async function watchedRisks(
  { db }: Scope,
  scanner: ScannerKey,
  asset: StoredAsset,
  riskUuid?: string,
): Promise<WatchedRisk[]> {
  const rows = await db
    .selectFrom('risks')
    .innerJoin('risk_details', 'risk_uuid', 'risks.uuid')
    .innerJoin('assets as host', 'host.uuid', 'host_uuid')
    .innerJoin('assets as place', 'place.uuid', 'port_uuid')
    .selectAll('risks')
    .select(['check_key', 'place.type', 'place.value', 'place.port'])
    .where('host.company_uuid', '=', asset.company_uuid)
    .where('host.value', '=', hostOfAsset(asset))
    .where('check_key', 'like', `${watchKeyOf(scanner)}%`)
    .where((where) =>
      riskUuid ? where('risks.uuid', '=', riskUuid) : where('risks.status', 'in', ACTIVE_STATUSES),
    )
    .execute();
  return rows
    .map(({ check_key: key, type, value, port, ...risk }) => ({
      risk,
      port: portOfPlace({ type, value, port }),
      checkName: key?.slice(watchKeyOf(scanner).length) ?? '',
    }))
    .filter(({ port }) => asset.type !== 'web_application' || port === portOfPlace(asset));
}

/** Notes what the scanner last said of a risk, which makes it the one that retests it. */
export async function markRisk(
  { db }: Scope,
  watchKey: string,
  riskUuid: string,
  lastCheck: LastCheck,
  proof?: Evidence,
): Promise<void> {
  await db
    .updateTable('risk_details')
    .set({
      check_key: watchKey,
      last_check: json(lastCheck),
      ...(lastCheck.verdict === 'present' && { proof: null }),
      ...(proof && { proof: json({ ...proof, checked_at: lastCheck.checked_at }) }),
    })
    .where('risk_uuid', '=', riskUuid)
    .execute();
}
