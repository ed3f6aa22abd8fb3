import type { CheckOutcome, StoredAsset } from '../../features/assets/tables';
import type { Inventory } from '../../features/inventory/attribution';
import { hostingOf } from '../../features/inventory/hosting';
import type { SourceKey } from '../../platform/settings/sources';
import type { Check, CheckContext, Subject } from './check';
import { eventsOf, subjectOf } from './events';
import type { Known } from './run-check';

export interface Task {
  key: string;
  check: Check;
  assetUuid: string;
  subject: Subject;

  known: Known[];
  /** Set when it may not run. */
  skipBecause?: string;
}

export interface Circumstances {
  checks: readonly Check[];
  settings: CheckContext['settings'];
  enabledSources: ReadonlySet<SourceKey>;
  /** By task, for what this scan has done. */
  done: ReadonlyMap<string, { outcome: CheckOutcome }>;
}

const SOURCE_IS_OFF = 'Its source is turned off.';

export function taskKey(checkKey: string, assetUuid: string): string {
  return `${checkKey} ${assetUuid}`;
}

function whyUnauthorised(
  asset: StoredAsset,
  { rules }: Inventory,
  seeds: Map<string, string>,
): string {
  const seed = seeds.get(asset.seed_uuid ?? '') ?? '';
  if (seed && !rules.isProved(seed)) {
    return seed.includes('/')
      ? `Staff have not recorded an authorisation for ${seed}.`
      : `${seed} is not verified yet.`;
  }
  if (asset.type !== 'ip_address') return 'It is not under a verified domain.';
  if (!rules.providers.isLoaded)
    return 'The CDN ranges have not loaded, so only authorised ranges are port-scanned.';
  return hostingOf(asset, rules).isKnown
    ? 'This address may not be yours alone. It is probed once staff authorise a range that holds it.'
    : "RDAP has not said whose network this is, so it could be a CDN's.";
}

function knownByTask({ assets, links, rules }: Inventory): Map<string, Known[]> {
  const byUuid = new Map(assets.map((asset) => [asset.uuid, asset]));
  const known = new Map<string, Known[]>();
  for (const { check_key, from_uuid, to_uuid, relation, claim, evidence } of links) {
    const target = byUuid.get(to_uuid);
    if (!target) continue;
    const { type, value, port: number, protocol } = target;
    const port = number !== null && protocol !== null ? { number, protocol } : undefined;
    const key = taskKey(check_key, from_uuid);
    const sighted = known.get(key) ?? [];
    const isTheirs = target.review === 'approved' || rules.isOwnName(value);
    sighted.push({ type, value, relation, claim, evidence, port, isTheirs });
    known.set(key, sighted);
  }
  return known;
}

/** What a scan has left to do: each check once on each asset whose events it watches. */
export function planTasks(inventory: Inventory, circumstances: Circumstances): Task[] {
  const { checks, settings, enabledSources, done } = circumstances;
  const known = knownByTask(inventory);
  const seeds = new Map(
    inventory.assets
      .filter(({ uuid, seed_uuid }) => uuid === seed_uuid)
      .map(({ uuid, value }) => [uuid, value]),
  );
  const whySkipped = (check: Check, asset: StoredAsset): string | undefined => {
    if (check.obstacle) return check.obstacle;
    if (check.source && !enabledSources.has(check.source)) return SOURCE_IS_OFF;
    const isBarred = check.mode === 'active' && !asset.is_authorised;
    return isBarred ? whyUnauthorised(asset, inventory, seeds) : undefined;
  };
  return inventory.assets.flatMap((asset) => {
    const events = eventsOf(asset);
    return checks
      .filter(({ watches }) => watches.some((event) => events.includes(event)))
      .flatMap((check): Task[] => {
        const key = taskKey(check.key, asset.uuid);
        const earlier = done.get(key)?.outcome;
        if (earlier && earlier !== 'skipped') return [];
        const subject = subjectOf(asset);
        if (check.accepts?.(subject, settings) === false) return [];
        const skipBecause = whySkipped(check, asset);
        // What was skipped is taken up again as soon as it is allowed.
        if (earlier && skipBecause) return [];
        return [
          { key, check, assetUuid: asset.uuid, subject, known: known.get(key) ?? [], skipBecause },
        ];
      });
  });
}
