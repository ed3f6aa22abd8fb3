import type { Generated } from 'kysely';
import type { CheckOutcome } from '../assets/tables';
import type { CheckType } from '../risks/tables';

declare module '../../platform/database/tables' {
  interface Tables {
    checks: {
      uuid: Generated<string>;
      key: string;
      name: string;
      description: string;
      type: CheckType;
      frequency: number;
      max_targets_per_run: number;
      is_pro: boolean;
      enabled: Generated<boolean>;
      visible_to_customers: Generated<boolean>;
    };
    company_checks: {
      company_uuid: string;
      check_key: string;
      /** In the future while it runs. A time, so that a worker's crash leaves nothing running. */
      running_until: string | null;
      checked_at: string | null;
      outcome: CheckOutcome | null;
      note: string | null;
    };
  }
}
