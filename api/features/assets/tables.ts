import type { Generated } from 'kysely';
import type { RecordType } from '../../platform/outbound/dns';
import type { AssetFacts } from './facts';
import type { AssetType, Port } from './hosts';

/** Where an asset stands, strongest claim first. Only `in_scope` is counted and scored. */
export const STANDINGS = ['in_scope', 'dependency', 'pending', 'out_of_scope', 'gone'] as const;
export type Standing = (typeof STANDINGS)[number];

export const RELATIONS = [
  'address',
  'alias',
  'mail_server',
  'name_server',
  'certificate_log',
  'word_list',
  'certificate_name',
  'reverse_dns',
  'range_member',
  'open_port',
  'serves',
  'runs',
  'page_link',
  'repository',
] as const;
export type Relation = (typeof RELATIONS)[number];

/**
 * What a link says of its target: it belongs to whoever owns the source; the source only uses it;
 * it may be theirs; or it is a name that cannot be told from a wildcard's answer.
 */
export const CLAIMS = ['theirs', 'used', 'uncertain', 'unproven'] as const;
export type Claim = (typeof CLAIMS)[number];

export const CHANGE_KINDS = ['added', 'removed', 'changed'] as const;
export const CHECK_OUTCOMES = ['complete', 'partial', 'failed', 'skipped'] as const;
export type CheckOutcome = (typeof CHECK_OUTCOMES)[number];

/** The columns that follow from scope, links and reviews. Only `reviseInventory` changes them. */
export interface Attribution {
  standing: Standing;
  /** A sentence, for every standing but `in_scope`. */
  standing_reason: string | null;
  /** The last step of the chain from a seed. Null for a seed, and for what no check has found. */
  via_link_uuid: string | null;
  /** The domain or range in scope that the chain starts from. A seed's is its own uuid. */
  seed_uuid: string | null;
  /** Whose CDN, cloud or hosting an address is in. */
  provider: string | null;
  /** Checks run on it. */
  is_monitored: boolean;
  /** Active checks may too. */
  is_authorised: boolean;
}

export interface StoredAsset extends Attribution {
  uuid: string;
  company_uuid: string;
  type: AssetType;
  value: string;
  /** What it is on: a port's or web application's host, or where software runs. */
  parent_uuid: string | null;
  port: number | null;
  protocol: Port['protocol'] | null;
  service: string | null;
  fingerprint: string | null;
  /** The check or tool that first reported it, `scope` for a seed, or `manual`. */
  source: string;
  /** A file or a hand-written risk named it. That keeps it listed, and never gets it scanned. */
  is_imported: boolean;
  /** A person added it as the company's. */
  is_declared: boolean;
  /** A check proved that it no longer exists. */
  is_absent: boolean;
  review: 'approved' | 'rejected' | null;
  facts: AssetFacts;
  /** Its cell in the rating matrix, from 1 to 16. */
  risk_index: number | null;
  changed_at: string | null;
  first_seen_at: string;
  last_seen_at: string;
  created_at: string;
}

/** The columns that change when an asset is seen again. */
export const SIGHTED_COLUMNS = [
  'service',
  'fingerprint',
  'facts',
  'last_seen_at',
  'is_imported',
  'is_absent',
] as const;

export interface StoredLink {
  uuid: string;
  company_uuid: string;
  from_uuid: string;
  to_uuid: string;
  check_key: string;
  relation: Relation;
  claim: Claim;
  /** A sentence that says what was seen. */
  evidence: string;
  first_seen_at: string;
  last_seen_at: string;
  ended_at: string | null;
}

declare module '../../platform/database/tables' {
  interface Tables {
    assets: StoredAsset & { updated_at: Generated<string> };
    asset_links: StoredLink;
    asset_counts: { company_uuid: string; type: AssetType; day: string; change: number };
    asset_tags: { asset_uuid: string; tag_uuid: string; company_uuid: string };
    dns_records: {
      uuid: Generated<string>;
      company_uuid: string;
      asset_uuid: string;
      type: RecordType;
      value: string;
      first_seen_at: string;
      last_seen_at: string;
    };
    asset_checks: {
      company_uuid: string;
      asset_uuid: string;
      check_key: string;
      scan_uuid: string;
      outcome: CheckOutcome;
      /** Why it is not complete. */
      note: string | null;
      checked_at: string;
    };
    asset_changes: {
      uuid: Generated<string>;
      company_uuid: string;
      asset_uuid: string;
      /** Null when a person's change of scope caused it. */
      scan_uuid: string | null;
      kind: (typeof CHANGE_KINDS)[number];
      description: string;
      before: string | null;
      after: string | null;
      created_at: string;
    };
  }
}
