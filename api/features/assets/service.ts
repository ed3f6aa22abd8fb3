import { randomUUID } from 'node:crypto';
import { sql, type Selectable } from 'kysely';
import type { Scope } from '../../platform/access/scope';
import { insertMany, updateMany } from '../../platform/database/bulk';
import { isAnyOf, lockKey } from '../../platform/database/database';
import type { Tables } from '../../platform/database/tables';
import { dayOf, now } from '../../platform/time';
import { assetValue, ASSET_TYPES, typeOfHost, type SeenHost, type SeenPort } from './hosts';

export type StoredAsset = Selectable<Tables['assets']>;

/** Who saw something and, for sightings that carry no time of their own, when. */
export interface Origin {
  companyUuid: string;
  source: string;
  seenAt: string;
}

/** A scanner's clock may be wrong, but nothing was seen after it was reported. */
export function timeOf(seenAt: string | null, origin: Origin): string {
  return seenAt !== null && seenAt < origin.seenAt ? seenAt : origin.seenAt;
}

/** Writers of a company's assets, risks and their totals take turns. */
export async function lockInventory({ db }: Scope, companyUuid: string): Promise<void> {
  await lockKey(db, `inventory:${companyUuid}`);
}

function seenAgain(asset: StoredAsset, seenAt: string, port?: SeenPort): StoredAsset | undefined {
  const isNewer = seenAt > asset.last_seen_at;
  const pick = (stored: string | null, seen?: string): string | null =>
    (isNewer ? (seen ?? stored) : (stored ?? seen)) ?? null;
  const service = pick(asset.service, port?.service);
  const fingerprint = pick(asset.fingerprint, port?.fingerprint);
  if (!isNewer && service === asset.service && fingerprint === asset.fingerprint) return undefined;
  return { ...asset, service, fingerprint, last_seen_at: isNewer ? seenAt : asset.last_seen_at };
}

async function countAdditions(
  { db }: Scope,
  companyUuid: string,
  added: StoredAsset[],
): Promise<void> {
  const counts = ASSET_TYPES.map((type) => ({
    company_uuid: companyUuid,
    type,
    day: dayOf(now()),
    change: added.filter((asset) => asset.type === type).length,
  }));
  await db
    .insertInto('asset_counts')
    .values(counts.filter(({ change }) => change > 0))
    .onConflict((conflict) =>
      conflict
        .columns(['company_uuid', 'type', 'day'])
        .doUpdateSet({ change: sql`asset_counts.change + excluded.change` }),
    )
    .execute();
}

/** Adds the hosts and ports that are new, and returns all that were named, by their value. */
export async function recordHosts(
  scope: Scope,
  origin: Origin,
  hosts: readonly SeenHost[],
): Promise<Map<string, StoredAsset>> {
  const { db } = scope;
  await lockInventory(scope, origin.companyUuid);
  const values = hosts.flatMap(({ host, ports }) => [
    host,
    ...ports.map((port) => assetValue(host, port)),
  ]);
  const stored = await db
    .selectFrom('assets')
    .selectAll()
    .where('company_uuid', '=', origin.companyUuid)
    .where(isAnyOf('value', [...new Set(values)]))
    .execute();
  const assets = new Map(stored.map((asset) => [asset.value, asset]));
  const added = new Map<string, StoredAsset>();
  const changed = new Map<string, StoredAsset>();

  const see = (host: string, seenAt: string, port?: SeenPort): void => {
    const value = assetValue(host, port);
    const known = assets.get(value);
    const asset: StoredAsset | undefined = known
      ? seenAgain(known, seenAt, port)
      : {
          uuid: randomUUID(),
          company_uuid: origin.companyUuid,
          type: port ? 'port' : typeOfHost(host),
          value,
          parent_uuid: assets.get(host)?.uuid ?? null,
          port: port?.number ?? null,
          protocol: port?.protocol ?? null,
          service: port?.service ?? null,
          fingerprint: port?.fingerprint ?? null,
          source: origin.source,
          first_seen_at: seenAt,
          last_seen_at: seenAt,
          created_at: now(),
        };
    if (!asset) return;
    assets.set(value, asset);
    (known && !added.has(value) ? changed : added).set(value, asset);
  };
  for (const { host, ports, seenAt } of hosts) {
    see(host, timeOf(seenAt, origin));
    for (const port of ports) see(host, timeOf(seenAt, origin), port);
  }

  await insertMany(db, 'assets', [...added.values()]);
  await updateMany(db, 'assets', ['service', 'fingerprint', 'last_seen_at'], [...changed.values()]);
  if (added.size > 0) await countAdditions(scope, origin.companyUuid, [...added.values()]);
  return assets;
}
