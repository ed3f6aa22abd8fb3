import type { Generated } from 'kysely';
import type { Check } from '../../checks/engine/check';
import type { Tuning } from '../../checks/engine/tunables';
import type { CheckOutcome } from '../assets/tables';

export const FREQUENCIES = ['hourly', 'daily', 'weekly', 'monthly'] as const;
export const LOG_STATUSES = ['success', 'caution', 'warning', 'error', 'informational'] as const;
export type LogStatus = (typeof LOG_STATUSES)[number];

/** How many runs ended each way. A run is one plugin on one subject. */
export type Tally = Record<CheckOutcome, number>;

declare module '../../platform/database/tables' {
  interface Tables {
    plugins: {
      uuid: Generated<string>;
      key: string;
      check_key: string;
      name: string;
      category: Check['category'];
      /** Null while the module's own is used. */
      description: string | null;
      enabled: Generated<boolean>;
      is_pro: Generated<boolean>;
      /** Null, as `interval` is, while it follows its check. */
      frequency: (typeof FREQUENCIES)[number] | null;
      interval: number | null;
      /** Only what differs from the defaults, so that the rest follow upgrades. */
      settings: Generated<Tuning>;
    };
    company_plugins: {
      company_uuid: string;
      plugin_key: string;
      /** When the last scan that took it up began. Its schedule counts from here. */
      started_at: string | null;
      ran_at: string | null;
      /** When a run last learnt something. */
      succeeded_at: string | null;
      /** Of the last finished scan that took it up. */
      outcome: CheckOutcome | null;
      note: string | null;
    };
    plugin_days: Tally & {
      company_uuid: string;
      plugin_key: string;
      day: string;
      found: number;
      duration_ms: number;
      longest_ms: number;
    };
    plugin_logs: {
      uuid: Generated<string>;
      company_uuid: string | null;
      plugin_key: string;
      status: LogStatus;
      subject: string | null;
      message: string;
      duration_ms: number | null;
      created_at: string;
    };
  }
}
