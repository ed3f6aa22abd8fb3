import { groupedBy } from '../../platform/grouping';
import { isName } from '../assets/hosts';
import { STANDINGS, type Standing, type StoredAsset, type StoredLink } from '../assets/tables';
import { hostingOf, type Hosting } from './hosting';
import { decideMonitoring } from './monitoring';
import type { ScopeRules } from './rules';
import {
  IN_SCOPE,
  inheritedFrom,
  rulingOn,
  verdictOfImport,
  verdictOfLink,
  type Verdict,
} from './verdicts';

export interface Inventory {
  assets: readonly StoredAsset[];
  /** Those that still hold, oldest first. */
  links: readonly StoredLink[];
  rules: ScopeRules;
  monitoredLimit: number | null;
}

const rankOf = (verdict: Verdict): number => STANDINGS.indexOf(verdict.standing);

function hostingByUuid(inventory: Inventory): Map<string, Hosting> {
  const { assets, links, rules } = inventory;
  // Only a name that is still reached counts: nothing ends the links of one that is gone.
  const strangers = new Map(
    [...follow(inventory, (asset) => rulingOn(asset, rules)).values()]
      .filter(
        ({ type, standing, value }) =>
          standing === 'dependency' && isName(type) && !rules.isOwnName(value),
      )
      .map(({ uuid, value }) => [uuid, value]),
  );
  const neighbours = new Map(
    links
      .filter((link) => link.relation === 'address' && strangers.has(link.from_uuid))
      .map((link) => [link.to_uuid, strangers.get(link.from_uuid)]),
  );
  return new Map(
    assets
      .filter(({ type }) => type === 'ip_address')
      .map((asset) => [asset.uuid, hostingOf(asset, rules, neighbours.get(asset.uuid))]),
  );
}

/**
 * Gives each asset the strongest standing that any chain of links allows it. No chain is stronger
 * than its weakest step, so taking the standings in order settles each asset at its first visit.
 */
function follow(
  { assets, links, rules }: Inventory,
  rulingOf: (asset: StoredAsset) => Verdict | undefined,
): Map<string, StoredAsset> {
  const byUuid = new Map(assets.map((asset) => [asset.uuid, asset]));
  const linksFrom = groupedBy(links, (link) => link.from_uuid);
  const reached = new Map<string, StoredAsset>();
  const waiting = new Map<Standing, StoredAsset[]>(STANDINGS.map((standing) => [standing, []]));
  const offer = (asset: StoredAsset): void => void waiting.get(asset.standing)?.push(asset);

  const visit = (from: StoredAsset): void => {
    reached.set(from.uuid, from);
    for (const link of linksFrom.get(from.uuid) ?? []) {
      const target = byUuid.get(link.to_uuid);
      if (!target || target.is_absent || reached.has(target.uuid)) continue;
      const own = rulingOf(target) ?? verdictOfLink(link, target, rules);
      // Approval is a person's word for the asset itself, so it outweighs a doubtful source.
      const isVouched = target.review === 'approved' && from.standing !== 'out_of_scope';
      const verdict = isVouched || rankOf(own) >= rankOf(from) ? own : inheritedFrom(from);
      offer({ ...target, ...verdict, via_link_uuid: link.uuid, seed_uuid: from.seed_uuid });
    }
  };
  const drain = (): void => {
    for (let queue; (queue = [...waiting.values()].find(({ length }) => length > 0));) {
      for (const asset of queue.splice(0)) if (!reached.has(asset.uuid)) visit(asset);
    }
  };

  for (const asset of assets) {
    const isSeed = rules.seeds.has(asset.value);
    if (!isSeed && !asset.is_declared) continue;
    offer({
      ...asset,
      ...(rulingOf(asset) ?? IN_SCOPE),
      via_link_uuid: null,
      seed_uuid: isSeed ? asset.uuid : null,
    });
  }
  drain();

  // One of their names outlives whatever first led to it, for as long as it resolves.
  const linked = new Set(
    links.filter(({ claim }) => claim !== 'unproven').map((link) => link.to_uuid),
  );
  for (const asset of assets) {
    const isOwn = isName(asset.type) && !asset.is_absent && rules.isOwnName(asset.value);
    const isLeftOver = isOwn && linked.has(asset.uuid) && !reached.has(asset.uuid);
    if (isLeftOver) offer({ ...asset, ...(rulingOf(asset) ?? IN_SCOPE) });
  }
  drain();
  return reached;
}

function goneBecause(asset: StoredAsset, endOfChain: boolean): string {
  if (asset.standing === 'gone' && asset.standing_reason) return asset.standing_reason;
  if (asset.is_absent)
    return asset.type === 'port' ? 'The port is closed.' : 'It no longer exists.';
  if (asset.seed_uuid === asset.uuid) return 'It was taken out of scope.';
  if (asset.source === 'manual' && !asset.via_link_uuid) return 'It was removed by hand.';
  return endOfChain ? 'What led to it is gone.' : 'It was not found again.';
}

/** Works out where every asset stands and why, from scope, links and people's decisions alone. */
export function attribute(inventory: Inventory): StoredAsset[] {
  const { assets, links, rules } = inventory;
  const hosting = hostingByUuid(inventory);
  const rulingOf = (asset: StoredAsset): Verdict | undefined =>
    rulingOn(asset, rules, hosting.get(asset.uuid));
  const reached = follow(inventory, rulingOf);
  const linked = new Set(links.map((link) => link.to_uuid));

  const settled = new Map<string, StoredAsset>();
  const hostsFirst = [...assets].sort(
    (left, right) => Number(left.type === 'port') - Number(right.type === 'port'),
  );
  for (const stored of hostsFirst) {
    const found = reached.get(stored.uuid);
    let asset: StoredAsset = found ?? {
      ...stored,
      standing: 'gone',
      standing_reason: goneBecause(stored, linked.has(stored.uuid)),
    };
    if (asset.standing !== 'in_scope' && stored.is_imported && !stored.is_absent) {
      asset = {
        ...asset,
        ...verdictOfImport(rulingOf(stored), settled.get(stored.parent_uuid ?? '')),
      };
      if (!found) asset = { ...asset, via_link_uuid: null, seed_uuid: null };
      // It stands on the file's word alone, which never gets anything scanned.
      if (found?.standing !== asset.standing) reached.delete(asset.uuid);
    }
    const provider = hosting.get(asset.uuid)?.provider ?? null;
    settled.set(asset.uuid, { ...asset, provider, is_monitored: false, is_authorised: false });
  }

  const inChainOrder = [...reached.keys()].flatMap((uuid) => settled.get(uuid) ?? []);
  for (const asset of decideMonitoring(inChainOrder, inventory, hosting))
    settled.set(asset.uuid, asset);
  return [...settled.values()];
}
