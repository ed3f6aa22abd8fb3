import type { Generated } from 'kysely';

export const SCAN_STATUSES = ['queued', 'running', 'complete', 'stopped', 'failed'] as const;
export const TRIGGERS = ['schedule', 'manual', 'scope'] as const;
export type Trigger = (typeof TRIGGERS)[number];

/** How one check has fared in a scan, in subjects. */
export interface CheckProgress {
  key: string;
  name: string;
  waiting: number;
  complete: number;
  partial: number;
  failed: number;
  skipped: number;
  /** The first few reasons for those that are not complete. */
  notes: string[];
}

export interface StoredScan {
  uuid: string;
  company_uuid: string;
  user_uuid: string | null;
  trigger: Trigger;
  status: (typeof SCAN_STATUSES)[number];
  turn: number;
  /** Null while it waits in the queue. */
  heartbeat_at: string | null;
  tasks_done: number;
  /** It grows as assets are found. */
  tasks_total: number;
  checks: CheckProgress[];
  /** Those that were not due when a scheduled scan began. They run only on what is new to them. */
  resting_plugins: string[];
  error: string | null;
  created_at: string;
  finished_at: string | null;
}

type Defaulted = 'uuid' | 'turn' | 'tasks_done' | 'tasks_total' | 'checks' | 'resting_plugins';

declare module '../../platform/database/tables' {
  interface Tables {
    scans: Omit<StoredScan, Defaulted> & { [Column in Defaulted]: Generated<StoredScan[Column]> };
  }
}
