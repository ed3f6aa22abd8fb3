import type { Generated } from 'kysely';
import type { Status } from '../risks/tables';
import type { SeverityCounts } from '../severities/severity';
import type { Explanation } from './formula';

export interface RiskCounts {
  /** Of the active risks. */
  severity: SeverityCounts;
  status: Record<Status, number>;
}

interface Scored {
  company_uuid: string;
  score: number;
  formula_version: number;
  counts: RiskCounts;
}

declare module '../../platform/database/tables' {
  interface Tables {
    threat_scores: Scored & {
      explanation: Explanation;
      latest_risk_name: string | null;
      latest_risk_at: string | null;
      /** What was locked when `followLicence` last ran. */
      followed_locks: Generated<string[]>;
      updated_at: string;
    };
    threat_score_snapshots: Scored & { day: string };
  }
}
