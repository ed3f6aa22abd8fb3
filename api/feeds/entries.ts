// What feeds say, in one spelling. Times are ISO 8601 in UTC, and no text is markup.

/** The versions of one product that a CVE affects. With no version and no bound, all of them. */
export interface AffectedRange {
  /** As CPE spells them. */
  vendor: string;
  product: string;
  /** The one version, with its CPE update if it has one: `9.2` and `p1`. Null is any update, and empty is none. */
  exactly?: { version: string; update: string | null };
  from?: { version: string; isIncluded: boolean };
  to?: { version: string; isIncluded: boolean };
  /** It is affected only together with something else, such as an operating system. */
  isConditional: boolean;
}

export interface Cvss {
  version: string;
  score: number;
  vector: string | null;
}

export interface CveEntry {
  type: 'cve';
  cve: string;
  title: string | null;
  description: string;
  isRejected: boolean;
  cvss: Cvss | null;
  weaknesses: string[];
  ranges: AffectedRange[];
  links: string[];
  publishedAt: string | null;
  modifiedAt: string | null;
}

interface ExploitationEntry {
  type: 'exploitation';
  cve: string;
  vendor: string;
  product: string;
  title: string;
  description: string;
  requiredAction: string;
  isUsedByRansomware: boolean;
  addedAt: string;
}

interface ForecastEntry {
  type: 'forecast';
  cve: string;
  /** From 0 to 1, of exploitation within 30 days. */
  probability: number;
  percentile: number;
  scoredAt?: string | null;
}

export interface AttackEntry {
  type: 'group' | 'malware' | 'tool' | 'technique';
  stixId: string;
  /** Such as `G0016` or `T1053.005`. */
  attackId: string | null;
  name: string;
  aliases: string[];
  description: string;
  platforms: string[];
  tactics: string[];
  /** A revoked one has a `replaced_by` relation. A deprecated one has no successor. */
  state: 'live' | 'revoked' | 'deprecated';
  modifiedAt: string | null;
}

export interface RelationEntry {
  type: 'relation';
  relation: 'uses' | 'replaced_by' | 'part_of';
  fromStixId: string;
  toStixId: string;
}

interface ActorEntry {
  type: 'actor';
  uuid: string;
  name: string;
  aliases: string[];
  description: string;
  country: string | null;
  sectors: string[];
  links: string[];
}

interface BreachEntry {
  type: 'breach';
  key: string;
  title: string;
  domain: string | null;
  description: string;
  accounts: number;
  dataClasses: string[];
  isVerified: boolean;
  isFabricated: boolean;
  isSpamList: boolean;
  isStealerLog: boolean;
  breachedAt: string | null;
  addedAt: string | null;
  modifiedAt?: string | null;
}

/** A criminal's claim to have breached someone. */
interface LeakPostEntry {
  type: 'leak_post';
  victim: string;
  group: string;
  domain: string | null;
  country?: string | null;
  sector?: string | null;
  description: string;
  discoveredAt: string;
}

interface LeakGroupEntry {
  type: 'leak_group';
  name: string;
  description: string;
  sites: string[];
}

export interface IndicatorEntry {
  type: 'indicator';
  /** Unique within its feed. */
  id: string;
  /** Such as `url`, `domain`, `ip:port` or `sha256_hash`. */
  kind: string;
  value: string;
  host: string | null;
  threat: string;
  malware: string | null;
  tags: string[];
  firstSeenAt: string | null;
}

export type FeedEntry =
  | CveEntry
  | ExploitationEntry
  | ForecastEntry
  | AttackEntry
  | RelationEntry
  | ActorEntry
  | BreachEntry
  | LeakPostEntry
  | LeakGroupEntry
  | IndicatorEntry;
