import { sql } from 'kysely';
import { portFound } from '../../checks/engine/discoveries';
import type { Scope } from '../../platform/access/scope';
import { cpeFactOf } from '../assets/facts';
import { assetValue, type SeenPort } from '../assets/hosts';
import type { StoredAsset } from '../assets/tables';
import type { Occasion } from '../inventory/changes';
import type { Sighted } from '../inventory/finds';
import { recordFinds } from '../inventory/record';
import { reviseInventory } from '../inventory/revise';
import type { ScannerKey } from './tables';
import type { ToolResult } from './tools/tool';

/**
 * The built-in checks word a service their own way, daily. Nmap therefore fills only what they
 * leave empty, or the two would report a change in turn. Its own words are always kept as a fact.
 */
function enriched(address: string, port: SeenPort, known: StoredAsset | undefined): Sighted {
  const { number, protocol, service, fingerprint } = port;
  if (!service) return portFound(address, { number, protocol });
  const isOurs = !known?.fingerprint || known.fingerprint === known.facts.detection?.product;
  return portFound(
    address,
    {
      number,
      protocol,
      service: known?.service ?? service,
      fingerprint: isOurs ? fingerprint : undefined,
    },
    { detection: { service, product: fingerprint ?? null }, ...cpeFactOf(port) },
  );
}

/** Stores an address's ports as a check would, so that none of them counts as imported. */
export async function recordPorts(
  scope: Scope,
  occasion: Occasion,
  scanner: ScannerKey,
  address: StoredAsset,
  { ports, observations, isClosed }: ToolResult,
): Promise<void> {
  const stored = await scope.db
    .selectFrom('assets')
    .selectAll()
    .select(
      sql<boolean | null>`(select bool_and(check_key = ${scanner}) from asset_links
        where to_uuid = assets.uuid and ended_at is null)`.as('is_ours_alone'),
    )
    .where('company_uuid', '=', occasion.companyUuid)
    .where('parent_uuid', '=', address.uuid)
    .where('protocol', '=', 'tcp')
    .execute();
  const known = new Map(stored.map((asset) => [asset.value, asset]));
  const found = ports.flatMap((port) => {
    const before = known.get(assetValue(address.value, port));
    // Some firewalls accept a connection on every port, so an unknown one must name its service.
    if (scanner === 'nmap')
      return before || port.service ? [enriched(address.value, port, before)] : [];
    const hasFinding = observations.some((finding) => finding.port?.number === port.number);
    return hasFinding
      ? [portFound(address.value, { number: port.number, protocol: port.protocol })]
      : [];
  });
  // The built-in port scan answers for the ports that it has found too.
  const closed = stored.filter((asset) => asset.is_ours_alone && isClosed?.(asset.port ?? 0));
  const finds = {
    found,
    isExhaustive: false,
    disproved: new Set(closed.map(({ value }) => value)),
    unsure: new Set<string>(),
  };
  await recordFinds(scope, occasion, [{ subjectUuid: address.uuid, checkKey: scanner, finds }]);
  const hasMoved = closed.length > 0 || found.some(({ value }) => !known.get(value)?.is_monitored);
  if (hasMoved) await reviseInventory(scope, occasion.companyUuid, occasion);
}
