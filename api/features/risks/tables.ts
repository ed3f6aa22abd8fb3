import type { AssetType } from '../assets/hosts';
import type { Weakness } from '../attack-vectors/weaknesses';
import type { Finder } from '../free-licence/finders';
import type { Evidence, WriteUp } from './observation';

export const STATUSES = ['open', 'investigating', 'mitigating', 'resolved', 'ignored'] as const;
export type Status = (typeof STATUSES)[number];

/** Only approved risks are published: listed, counted and scored. `out_of_scope` follows the asset. */
export const REVIEWS = ['pending', 'approved', 'rejected', 'out_of_scope'] as const;
export type Review = (typeof REVIEWS)[number];

export const KINDS = [
  'Vulnerability',
  'Intelligence',
  'Company Domain',
  'Logo Search',
  'Leaked Credential',
  'Dark Web Search Result',
  'News Article',
] as const;
export type Kind = (typeof KINDS)[number];

export const LEAK_KINDS: Kind[] = ['Leaked Credential', 'Dark Web Search Result'];

export const CHECK_TYPES = [
  'Brand Check',
  'OSINT Check',
  'Research Team',
  'Vulnerability Check',
  'Dark Web Check',
  'Discovery Check',
] as const;
export type CheckType = (typeof CHECK_TYPES)[number];

/** The columns that risks are counted by. */
export interface Tallied {
  company_uuid: string;
  name: string;
  status: Status;
  severity: number;
  exploited: boolean;
  kind: Kind;
  risk_type_uuid: string;
  check_type: CheckType;
  found_by: Finder;
}

export interface Tally extends Tallied {
  risk_count: number;
  latest_risk_at: string;
}

export interface StoredRisk extends Tallied {
  uuid: string;
  number: number;
  fingerprint: string;
  check_name: string;
  /** The tools that have reported it. */
  sources: string[];
  subject: string;
  subject_type: AssetType | null;
  host_uuid: string | null;
  /** The port or web application, where the subject is one. */
  port_uuid: string | null;
  person_uuid: string | null;
  /** While it is `on`, the risk is private to its person. `lifted` means that it was unguarded. */
  guard: 'on' | 'lifted' | null;
  cves: string[];
  /** The rest of `cves` are only possible. */
  confirmed_cves: string[];
  /** Those of `cves` that are known to be exploited. The ledger keeps it. */
  kev_cves: string[];
  weakness: Weakness | null;
  search_text: string;
  /** What the source said. `severity` starts as this, and is then people's to change. */
  observed_severity: number;
  first_seen_at: string;
  last_seen_at: string;
  review: Review;
  assigned_uuid: string | null;
  ignored_until: string | null;
  resolved_at: string | null;
  resolved_comment: string | null;
  reopened_at: string | null;
  due_at: string | null;
  created_at: string;
  updated_at: string;
}

/** The columns that a guard blanks in `risks`, with their real values. */
export type Veiled = Pick<StoredRisk, 'name' | 'subject' | 'check_name'>;

export const VERDICTS = ['present', 'absent', 'could_not_check'] as const;

export interface LastCheck {
  checked_at: string;
  verdict: (typeof VERDICTS)[number];
  note: string | null;
}

declare module '../../platform/database/tables' {
  interface Tables {
    risks: StoredRisk;
    risk_rollups: Tally;
    risk_details: {
      risk_uuid: string;
      company_uuid: string;
      write_up: WriteUp;
      evidence: Evidence;
      /** The built-in check that watches it. */
      check_key: string | null;
      last_check: LastCheck | null;
      /** What that check saw once the problem was gone. */
      proof: (Evidence & { checked_at: string }) | null;
      retest_requested_at: string | null;
      veiled: Veiled | null;
    };
    risk_reads: { user_uuid: string; risk_uuid: string; company_uuid: string };
  }
}
