import type { Generated, Selectable } from 'kysely';
import type { Tables } from '../../platform/database/tables';
import type { Installation } from '../cve-matches/installations';
import type { SeverityCounts } from '../severities/severity';
import type { Explanation } from '../threat-scores/formula';

export const ACCREDITATIONS = [
  'ISO:9001',
  'ISO:27001',
  'SOC 2',
  'PCI DSS',
  'GDPR',
  'CE/CE+',
] as const;
export type Accreditation = (typeof ACCREDITATIONS)[number];

export const REPUTATIONS = ['low', 'medium', 'high'] as const;

export interface Reputation {
  level: (typeof REPUTATIONS)[number];
  reason: string;
}

/** What a supplier's own site says that it holds. */
export interface Claim {
  accreditation: Accreditation;
  url: string;
  quote: string;
}

/** A check that could not be made, wholly or in part. */
export interface Gap {
  check: string;
  note: string;
}

/** One problem of a supplier's. Within an assessment its rule and subject are its identity. */
export interface Finding {
  origin: 'check' | 'software' | 'breach' | 'leak_post';
  rule: string;
  subject: string;
  name: string;
  severity: number;
  exploited: boolean;
  check_name: string;
  product: string | null;
  cves: string[];
  description: string;
  solution: string;
  evidence: string;
  link: string | null;
  /** Only an approved one is shown and scored. An upheld dispute rejects it. */
  review: 'pending' | 'approved' | 'rejected';
  /** For a breach or a post, its own date. */
  found_at: string;
}

export type StoredFinding = Finding & {
  uuid: string;
  assessment_uuid: string;
  /** When staff last decided on it. */
  reviewed_at: string | null;
  resolved_at: string | null;
};
export type StoredAssessment = Selectable<Tables['supplier_assessments']>;

declare module '../../platform/database/tables' {
  interface Tables {
    supplier_assessments: {
      uuid: Generated<string>;
      domain: string;
      is_demo: boolean;
      /** These four are what staff have entered. */
      name: string | null;
      sector: string | null;
      employee_count: number | null;
      location: string | null;
      /** A `data:` address of our own drawing. */
      logo: string | null;
      registrar: string | null;
      registered_at: string | null;
      reputation: Reputation | null;
      claims: Generated<Claim[]>;
      installations: Generated<Installation[]>;
      hosts: Generated<string[]>;
      gaps: Generated<Gap[]>;
      /** Null until an assessment has succeeded. */
      score: number | null;
      formula_version: number | null;
      terms: Generated<Explanation['terms']>;
      counts: SeverityCounts | null;
      latest_breach_at: string | null;
      latest_breach_link: string | null;
      latest_risk_at: string | null;
      /** Set while an assessment is queued or running. */
      requested_at: string | null;
      attempted_at: string | null;
      assessed_at: string | null;
      /** When the feeds were last matched to it. */
      matched_at: string | null;
      /** Why the last attempt failed. */
      error: string | null;
      created_at: Generated<string>;
    };
    supplier_findings: StoredFinding;
    supplier_snapshots: {
      assessment_uuid: string;
      day: string;
      score: number;
      formula_version: number;
    };
  }
}
