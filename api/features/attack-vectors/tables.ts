import type { Generated } from 'kysely';

/** One link of the chain. It holds for as long as one of its risks is active. */
export interface Step {
  title: string;
  detail: string;
  /** ATT&CK ids, such as `T1078`. */
  techniques: string[];
  /** The worst of them, where there are more than `MAX_STEP_RISKS`. */
  risk_uuids: string[];
  risk_count: number;
  asset_uuid: string | null;
}

export const MAX_STEP_RISKS = 50;

/** What a rule or an analyst says of a way in. */
export interface Path {
  name: string;
  description: string;
  /** The asset that it leads to. Empty where that is a person. */
  subject: string;
  person_uuid: string | null;
  severity: number;
  steps: Step[];
  /** The one fix that breaks it, and the place of the step that it removes. */
  fix: string;
  fix_step: number;
}

export interface StoredVector extends Path {
  uuid: string;
  company_uuid: string;
  /** Null for one that staff wrote. */
  rule: string | null;
  /** With the rule, its identity: the risk or the person that it turns on. */
  anchor_uuid: string | null;
  risk_uuids: string[];
  /** The step whose end closed it, where that can be told. */
  broken_step: number | null;
  opened_at: string;
  closed_at: string | null;
}

declare module '../../platform/database/tables' {
  interface Tables {
    attack_vectors: StoredVector & { created_at: Generated<string> };
  }
}
