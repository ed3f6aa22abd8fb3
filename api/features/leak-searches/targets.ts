import { sql, type Selectable } from 'kysely';
import type { Scope } from '../../platform/access/scope';
import type { Tables } from '../../platform/database/tables';
import type { Settings } from '../../platform/settings/settings';
import { addDays, now } from '../../platform/time';
import { hashToken } from '../../platform/tokens';
import type { Provider, Target } from '../../sources/leaks/provider';
import { domainOfAddress } from '../leaks/addresses';
import { verifiedDomains } from '../leaks/interests';
import { loadControls, type PluginControls } from '../plugins/controls';
import { termsOf } from '../search-terms/service';
import { enabledSources } from '../sources/use';
import { missingKey, PROVIDERS_OF, type LeakCheck } from './plugins';

const RETRY_AFTER_HOURS = 1;

export type PastSearch = Selectable<Tables['leak_searches']>;

export interface Watched extends Target {
  /** Stands for the value wherever that would be stored. It cannot be guessed without the key. */
  digest: string;
  /** For logs, which staff read. An address or a term may be private to a VIP. */
  shownAs: string;
  last: PastSearch | undefined;
}

/** How one provider stands for one company. */
export interface Standing {
  provider: Provider;
  controls: PluginControls;
  /** What the operator has yet to do, or null when it is set up. */
  lack: string | null;
  targets: Watched[];
  /** How many more there are than staff allow a run. */
  leftOut: number;
}

/** Verified domains first. The search of a domain covers its own addresses, not its subdomains'. */
async function targetsOf(scope: Scope, companyUuid: string): Promise<Target[]> {
  const domains = await verifiedDomains(scope, companyUuid);
  const emails = await scope.db
    .selectFrom('emails')
    .select('address')
    .where('company_uuid', '=', companyUuid)
    .orderBy('created_at')
    .orderBy('address')
    .execute();
  const addresses = emails
    .map(({ address }) => address)
    .filter((address) => !domains.includes(domainOfAddress(address)));
  const labels = (await termsOf(scope, companyUuid, 'dark_web')).map(({ label }) => label);
  const terms = [...new Set(labels.map((label) => label.toLowerCase()))].filter(
    (term) => !domains.includes(term),
  );
  return [
    ...domains.map((value): Target => ({ type: 'domain', value })),
    ...terms.map((value): Target => ({ type: 'term', value })),
    ...addresses.map((value): Target => ({ type: 'address', value })),
  ];
}

/** Under each secret key, the current one first. */
function digestsOf({ secrets }: Scope, companyUuid: string, { type, value }: Target): string[] {
  return secrets.sealings(`${type} ${value}`, companyUuid).map(hashToken);
}

/** Files a company's past searches under the current secret key, so that none is paid for again. */
export async function renewSearches(scope: Scope, companyUuid: string): Promise<number> {
  let renewed = 0;
  for (const target of await targetsOf(scope, companyUuid)) {
    const [digest, ...old] = digestsOf(scope, companyUuid, target);
    for (const earlier of old) {
      const { numUpdatedRows } = await scope.db
        .updateTable('leak_searches')
        .set({ target_digest: digest, read_salt: sql`coalesce(read_salt, target_digest)` })
        .where('company_uuid', '=', companyUuid)
        .where('target_digest', '=', earlier)
        .where(
          sql<boolean>`source_key not in (select source_key from leak_searches
            where company_uuid = ${companyUuid} and target_digest = ${digest})`,
        )
        .executeTakeFirstOrThrow();
      renewed += Number(numUpdatedRows);
    }
  }
  return renewed;
}

/** The caller passes guards, and shows no target's value. */
export async function standingsOf(
  scope: Scope,
  settings: Settings,
  companyUuid: string,
  check: LeakCheck,
): Promise<Standing[]> {
  const allControls = await loadControls(scope, companyUuid);
  const sourcesOn = await enabledSources(scope);
  const targets = await targetsOf(scope, companyUuid);
  const past = await scope.db
    .selectFrom('leak_searches')
    .selectAll()
    .where('company_uuid', '=', companyUuid)
    .execute();
  const lastOf = new Map(past.map((row) => [row.source_key + row.target_digest, row]));
  return PROVIDERS_OF[check].flatMap((provider) => {
    const controls = allControls.get(provider.key);
    if (!controls) return [];
    const own = targets.filter(({ type }) => provider.searches.includes(type));
    const watched = own.slice(0, controls.maxTargets).map((target): Watched => {
      const digests = digestsOf(scope, companyUuid, target);
      const last = digests.map((one) => lastOf.get(provider.key + one)).find(Boolean);
      const shownAs = { domain: target.value, address: 'An address', term: 'A term' }[target.type];
      return { ...target, digest: digests[0] ?? '', shownAs, last };
    });
    const lack = sourcesOn.has(provider.key)
      ? (missingKey(provider, settings) ?? null)
      : `${provider.name} is turned off as a source.`;
    return { provider, controls, lack, targets: watched, leftOut: own.length - watched.length };
  });
}

export function isRunnable({ controls, lack }: Standing): boolean {
  return !controls.obstacle && !lack;
}

/** A target that is new is due at once, which is how a new domain, term or address is taken up. */
export function dueTargets(standing: Standing): Watched[] {
  if (!isRunnable(standing)) return [];
  const { everyHours } = standing.controls;
  return standing.targets.filter(({ last }) => {
    const hours = last?.outcome === 'failed' ? Math.min(RETRY_AFTER_HOURS, everyHours) : everyHours;
    return !last || last.searched_at <= addDays(now(), -hours / 24);
  });
}
