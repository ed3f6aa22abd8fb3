import { specialKindOf } from '../../platform/outbound/policy';
import type { StoredAsset } from '../assets/tables';
import type { ScopeRules } from './rules';

/** Networks whose addresses front many customers, by a word of their registered name. */
const SHARED_NETWORKS =
  /\b(akamai|automattic|bunny ?cdn|cdn77|cloudflare|edgecast|fastly|github|hubspot|imperva|incapsula|netlify|shopify|squarespace|stackpath|sucuri|vercel|webflow|wix)\b/i;

// Akamai also rents out servers, each with an address of its own.
const RENTED_SERVERS = /linode|connected cloud/i;

export interface Hosting {
  provider: string | null;
  /** Why the address is not the company's alone, if it is not. */
  sharing?: string;
  /** The provider itself says that it is shared, which no approval or authorisation overrides. */
  isCertain: boolean;
  /** False while nothing says whose network it is, so that it could be any CDN's. */
  isKnown: boolean;
}

/** Whose network an address is in. `neighbour` is someone else's name that also points to it. */
export function hostingOf(
  { value, facts }: Pick<StoredAsset, 'value' | 'facts'>,
  rules: ScopeRules,
  neighbour?: string,
): Hosting {
  const range = rules.providers.index.find(value);
  const provider = range?.provider ?? facts.network?.owner ?? null;
  if (range?.isShared) {
    return {
      provider,
      sharing: `${range.provider} shares this address among its customers.`,
      isCertain: true,
      isKnown: true,
    };
  }
  const registered = [facts.network?.owner, facts.network?.name].join(' ');
  const isFronting = SHARED_NETWORKS.test(registered) && !RENTED_SERVERS.test(registered);
  const sharing = isFronting
    ? `It is in the network of ${provider ?? facts.network?.name}, which many sites share.`
    : neighbour && `${neighbour}, which is not in scope, uses this address.`;
  const isKnown = Boolean(range ?? facts.network) || specialKindOf(value) === 'a private address';
  return {
    provider,
    sharing: rules.isProved(value) ? undefined : sharing,
    isCertain: false,
    isKnown,
  };
}
