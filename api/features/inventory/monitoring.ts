import { hostOfAsset, isName } from '../assets/hosts';
import type { StoredAsset, StoredLink } from '../assets/tables';
import type { Hosting } from './hosting';
import type { ScopeRules } from './rules';

interface Circumstances {
  /** As they were stored. */
  assets: readonly StoredAsset[];
  links: readonly StoredLink[];
  rules: ScopeRules;
  monitoredLimit: number | null;
}

function countsAgainstLimit({ type, standing, is_declared: isDeclared }: StoredAsset): boolean {
  return standing === 'in_scope' && (isName(type) || type === 'ip_address' || isDeclared);
}

/** No visitor comes to an unusual port by chance, so naming one must not become a way to probe it. */
export function needsProof(asset: Pick<StoredAsset, 'type' | 'value'>, rules: ScopeRules): boolean {
  const hasOwnPort = asset.type === 'web_application' && new URL(asset.value).port !== '';
  return hasOwnPort && !rules.isProved(hostOfAsset(asset));
}

/** Seeds come first, and then the hosts that have a place already, so that places do not wander. */
function withinLimit(found: StoredAsset[], { assets, monitoredLimit }: Circumstances): Set<string> {
  const placed = new Set(
    assets
      .filter((asset) => asset.is_monitored && countsAgainstLimit(asset))
      .map(({ uuid }) => uuid),
  );
  const priorityOf = ({ uuid, seed_uuid }: StoredAsset): number =>
    uuid === seed_uuid ? 0 : placed.has(uuid) ? 1 : 2;
  const hosts = found
    .filter(countsAgainstLimit)
    .sort((left, right) => priorityOf(left) - priorityOf(right));
  return new Set(hosts.slice(0, monitoredLimit ?? undefined).map(({ uuid }) => uuid));
}

/** Decides which of the found assets are checked, and which of those actively. Parents come first. */
export function decideMonitoring(
  found: StoredAsset[],
  circumstances: Circumstances,
  hosting: Map<string, Hosting>,
): StoredAsset[] {
  const { links, rules } = circumstances;
  const placed = withinLimit(found, circumstances);
  const provedNames = new Set(
    found
      .filter(({ uuid, type, value }) => placed.has(uuid) && isName(type) && rules.isProved(value))
      .map(({ uuid }) => uuid),
  );
  const provedAddresses = new Set(
    links
      .filter((link) => link.relation === 'address' && provedNames.has(link.from_uuid))
      .map((link) => link.to_uuid),
  );

  const isProved = (asset: StoredAsset): boolean => {
    if (asset.type === 'ip_range') return rules.isProved(asset.value);
    if (asset.type !== 'ip_address') return provedNames.has(asset.uuid);
    const { sharing, isKnown = false } = hosting.get(asset.uuid) ?? {};
    if (sharing) return false;
    return (
      rules.isProved(asset.value) ||
      (rules.providers.isLoaded && isKnown && provedAddresses.has(asset.uuid))
    );
  };

  const decided = new Map<string, StoredAsset>();
  for (const asset of found) {
    const parent = decided.get(asset.parent_uuid ?? '');
    const isListed = asset.standing === 'in_scope' || asset.standing === 'dependency';
    const hasPlace = countsAgainstLimit(asset)
      ? placed.has(asset.uuid)
      : (parent?.is_monitored ?? true);
    const isMonitored = isListed && hasPlace && !(asset.is_declared && needsProof(asset, rules));
    const isAuthorised =
      isMonitored && asset.standing === 'in_scope' && (parent?.is_authorised ?? isProved(asset));
    decided.set(asset.uuid, { ...asset, is_monitored: isMonitored, is_authorised: isAuthorised });
  }
  return [...decided.values()];
}
