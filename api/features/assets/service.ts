import { randomUUID } from 'node:crypto';
import { isDeepStrictEqual } from 'node:util';
import type { Scope } from '../../platform/access/scope';
import { insertMany, updateMany } from '../../platform/database/bulk';
import { isAnyOf, lockKey } from '../../platform/database/database';
import { dayOf, now } from '../../platform/time';
import type { Finder } from '../free-licence/finders';
import { updateCounts } from '../inventory/changes';
import { hostingOf } from '../inventory/hosting';
import { loadScopeRules, type ScopeRules } from '../inventory/rules';
import { rulingOn, verdictOfImport } from '../inventory/verdicts';
import { cpeFactOf } from './facts';
import { assetValue, typeOfHost, type SeenHost, type SeenPort } from './hosts';
import { SIGHTED_COLUMNS, type StoredAsset } from './tables';

/** Who saw something and, for sightings that carry no time of their own, when. */
export interface Origin {
  companyUuid: string;
  source: string;
  seenAt: string;
  /** Left out for a person or a file. */
  foundBy?: Finder;
}

/** A scanner's clock may be wrong, but nothing was seen after it was reported. */
export function timeOf(seenAt: string | null, origin: Origin): string {
  return seenAt !== null && seenAt < origin.seenAt ? seenAt : origin.seenAt;
}

/** Writers of a company's assets, risks and their totals take turns. */
export async function lockInventory({ db }: Scope, companyUuid: string): Promise<void> {
  await lockKey(db, `inventory:${companyUuid}`);
}

/** Whether risks on the asset are kept unpublished and unscored. */
export function isWithheld(asset: StoredAsset | undefined): boolean {
  return asset !== undefined && asset.standing !== 'in_scope' && asset.standing !== 'gone';
}

type Draft = Pick<StoredAsset, 'company_uuid' | 'type' | 'value' | 'source' | 'first_seen_at'> &
  Partial<StoredAsset>;

/** An asset that stands nowhere yet: `reviseInventory` places it. */
export function newAsset(draft: Draft): StoredAsset {
  return {
    uuid: randomUUID(),
    parent_uuid: null,
    port: null,
    protocol: null,
    service: null,
    fingerprint: null,
    is_imported: false,
    is_declared: false,
    is_absent: false,
    review: null,
    facts: {},
    risk_index: null,
    changed_at: null,
    standing: 'gone',
    standing_reason: null,
    via_link_uuid: null,
    seed_uuid: null,
    provider: null,
    is_monitored: false,
    is_authorised: false,
    last_seen_at: draft.first_seen_at,
    created_at: now(),
    ...draft,
  };
}

export async function assetsByValue(
  { db }: Scope,
  companyUuid: string,
  values: Iterable<string>,
): Promise<Map<string, StoredAsset>> {
  const stored = await db
    .selectFrom('assets')
    .selectAll()
    .where('company_uuid', '=', companyUuid)
    .where(isAnyOf('value', [...new Set(values)]))
    .execute();
  return new Map(stored.map((asset) => [asset.value, asset]));
}

function seenAgain(asset: StoredAsset, seenAt: string, port?: SeenPort): StoredAsset {
  const isNewer = seenAt > asset.last_seen_at;
  const pick = (stored: string | null, seen?: string): string | null =>
    (isNewer ? (seen ?? stored) : (stored ?? seen)) ?? null;
  return {
    ...asset,
    is_imported: true,
    is_absent: asset.is_absent && !isNewer,
    service: pick(asset.service, port?.service),
    fingerprint: pick(asset.fingerprint, port?.fingerprint),
    facts: isNewer || !asset.facts.cpes ? { ...asset.facts, ...cpeFactOf(port) } : asset.facts,
    last_seen_at: isNewer ? seenAt : asset.last_seen_at,
  };
}

/** Lists an asset that stood nowhere. Any other keeps its standing until scope is next revised. */
function listed(asset: StoredAsset, rules: ScopeRules, host?: StoredAsset): StoredAsset {
  if (asset.standing !== 'gone' || asset.is_absent) return asset;
  const hosting = asset.type === 'ip_address' ? hostingOf(asset, rules) : undefined;
  const verdict = verdictOfImport(rulingOn(asset, rules, hosting), host);
  return {
    ...asset,
    ...verdict,
    provider: hosting?.provider ?? null,
    via_link_uuid: null,
    seed_uuid: null,
  };
}

const SEEN_COLUMNS = [
  ...SIGHTED_COLUMNS,
  'standing',
  'standing_reason',
  'provider',
  'via_link_uuid',
  'seed_uuid',
] as const;

/** Adds the hosts and ports that a file or a person named, and returns them all by their value. */
export async function recordHosts(
  scope: Scope,
  origin: Origin,
  hosts: readonly SeenHost[],
): Promise<Map<string, StoredAsset>> {
  const { companyUuid, source } = origin;
  await lockInventory(scope, companyUuid);
  const values = hosts.flatMap(({ host, ports }) => [
    host,
    ...ports.map((port) => assetValue(host, port)),
  ]);
  const stored = await assetsByValue(scope, companyUuid, values);
  const rules = await loadScopeRules(scope, companyUuid);
  const assets = new Map(stored);

  const see = (host: string, seenAt: string, port?: SeenPort): void => {
    const value = assetValue(host, port);
    const parent = port && assets.get(host);
    const known =
      assets.get(value) ??
      newAsset({
        company_uuid: companyUuid,
        type: port ? 'port' : typeOfHost(host),
        value,
        parent_uuid: parent?.uuid ?? null,
        port: port?.number ?? null,
        protocol: port?.protocol ?? null,
        source,
        first_seen_at: seenAt,
      });
    assets.set(value, listed(seenAgain(known, seenAt, port), rules, parent));
  };
  for (const { host, ports, seenAt } of hosts) {
    see(host, timeOf(seenAt, origin));
    for (const port of ports) see(host, timeOf(seenAt, origin), port);
  }

  const moves = [...assets].map(([value, after]) => ({ before: stored.get(value), after }));
  const added = moves.filter(({ before }) => !before);
  const changed = moves.filter(({ before, after }) => before && !isDeepStrictEqual(before, after));
  await insertMany(
    scope.db,
    'assets',
    added.map(({ after }) => after),
  );
  await updateMany(
    scope.db,
    'assets',
    SEEN_COLUMNS,
    changed.map(({ after }) => after),
  );
  scope.journal?.noteAssets([...added, ...changed]);
  await updateCounts(scope, companyUuid, moves, dayOf(origin.seenAt));
  return assets;
}
