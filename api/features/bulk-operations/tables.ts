import type { Generated } from 'kysely';
import type { Tier } from '../licences/tiers';
import type { Severity } from '../severities/severity';
import type { BulkResult } from './schemas';

/** What is done to each company. */
export type Change =
  | { action: 'scan' }
  | { action: 'tag'; name: string; category?: string }
  | { action: 'licence'; tier: Tier; expiresAt?: string }
  | {
      action: 'intelligence';
      name: string;
      typeUuid: string;
      severity: Severity;
      details?: string;
      solution?: string;
      source?: string;
    };

declare module '../../platform/database/tables' {
  interface Tables {
    bulk_operations: {
      uuid: Generated<string>;
      change: Change;
      user_uuid: string | null;
      created_at: Generated<string>;
      finished_at: string | null;
    };
    bulk_results: {
      uuid: Generated<string>;
      operation_uuid: string;
      target_uuid: string;
      position: number;
      outcome: Generated<BulkResult['outcome']>;
      note: string | null;
    };
  }
}
