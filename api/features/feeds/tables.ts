import type { Generated } from 'kysely';
import type { AffectedRange, AttackEntry, RelationEntry } from '../../feeds/entries';
import type { FeedKey } from '../../feeds/feed-format';

/** What every table of entries has. */
interface Held {
  digest: Generated<string>;
  /** By the feed's own account. An older copy of an entry never replaces a newer one. */
  modified_at: string | null;
  is_demo: Generated<boolean>;
}

export type CvePart = 'cvss' | 'weaknesses' | 'ranges' | 'links';

/** What one feed last said of a CVE. */
export interface CveAuthor {
  digest: string;
  modifiedAt: string | null;
  gave: CvePart[];
}

declare module '../../platform/database/tables' {
  interface Tables {
    /** Every CVE that any feed names. One known only from EPSS has an empty description. */
    cves: {
      cve: string;
      uuid: Generated<string>;
      title: string | null;
      description: string;
      is_rejected: boolean;
      cvss_score: number | null;
      cvss_version: string | null;
      cvss_vector: string | null;
      weaknesses: Generated<string[]>;
      /** The affected products' names, separated by commas. */
      products: Generated<string>;
      links: Generated<string[]>;
      published_at: string | null;
      modified_at: string | null;
      authors: Generated<Partial<Record<FeedKey, CveAuthor>>>;
      exploited_at: string | null;
      epss_score: number | null;
      is_demo: Generated<boolean>;
    };
    cve_ranges: {
      cve: string;
      vendor: string;
      product: string;
      affected: AffectedRange;
      is_demo: Generated<boolean>;
    };
    /** CISA's catalogue of known exploited vulnerabilities. */
    cve_exploitations: Held & {
      cve: string;
      vendor: Generated<string>;
      product: Generated<string>;
      title: Generated<string>;
      description: Generated<string>;
      is_used_by_ransomware: boolean;
      required_action: string;
      added_at: string;
    };
    /** EPSS. */
    cve_forecasts: Held & { cve: string; probability: number; percentile: number };
    breaches: Held & {
      uuid: Generated<string>;
      key: string;
      title: string;
      domain: string | null;
      description: string;
      account_count: Generated<number>;
      data_classes: string[];
      /** Names from `industries` that its description suggests. */
      industries: Generated<string[]>;
      is_verified: Generated<boolean>;
      is_fabricated: Generated<boolean>;
      is_spam_list: Generated<boolean>;
      is_stealer_log: boolean;
      breached_at: string | null;
      added_at: string | null;
    };
    leak_posts: Held & {
      uuid: Generated<string>;
      key: Generated<string>;
      victim: string;
      group_name: string;
      group_key: Generated<string>;
      domain: string | null;
      country: string | null;
      sector: string | null;
      description: string;
      discovered_at: string;
    };
    leak_groups: Held & { key: string; name: string; description: string; sites: string[] };
    attack_objects: Held & {
      uuid: Generated<string>;
      /** Its STIX id. */
      key: string;
      kind: AttackEntry['type'];
      attack_id: string | null;
      name: string;
      aliases: string[];
      description: string;
      platforms: string[];
      tactics: string[];
      state: AttackEntry['state'];
    };
    attack_relations: Held & {
      key: string;
      relation: RelationEntry['relation'];
      from_key: string;
      to_key: string;
    };
    misp_actors: Held & {
      key: string;
      name: string;
      aliases: string[];
      description: string;
      country: string | null;
      sectors: string[];
      links: string[];
    };
    indicators: Held & {
      uuid: Generated<string>;
      key: string;
      feed: FeedKey;
      kind: string;
      value: string;
      threat: string;
      malware: string | null;
      tags: string[];
      /** What joins it to a malware family: see `names.ts`. */
      name_keys: string[];
      first_seen_at: string | null;
      stored_at: Generated<string>;
    };
    feed_states: {
      key: FeedKey;
      entry_count: Generated<number>;
      /** The end of its last complete refresh or import. */
      loaded_at: string | null;
      next_refresh_at: string | null;
      /** Set while a refresh is queued or running. Only that run may go on. */
      run_uuid: string | null;
      heartbeat_at: string | null;
      /** Where its adapter goes on from. */
      bookmark: object | null;
      /** Entries have changed, and what follows from that is still to be done. */
      is_unsettled: Generated<boolean>;
    };
    threat_groups: Held & {
      uuid: Generated<string>;
      key: string;
      name: string;
      aliases: string[];
      name_keys: string[];
      attack_id: string | null;
      description: string;
      country: string | null;
      sectors: string[];
      links: string[];
      leak_sites: string[];
      /** The `group_key` of its leak posts. */
      leak_keys: string[];
      malware_keys: string[];
      technique_keys: string[];
      feeds: FeedKey[];
      leak_post_count: number;
      last_post_at: string | null;
    };
    malware_families: Held & {
      uuid: Generated<string>;
      key: string;
      kind: 'malware' | 'tool';
      name: string;
      aliases: string[];
      name_keys: string[];
      attack_id: string | null;
      description: string;
      platforms: string[];
      technique_keys: string[];
      feeds: FeedKey[];
      group_count: number;
      indicator_count: number;
      last_seen_at: string | null;
    };
  }
}
