import type { Generated, Selectable } from 'kysely';
import type { Tables } from '../../platform/database/tables';

export const SCANNER_KEYS = ['nmap', 'nuclei', 'tsunami'] as const;
export type ScannerKey = (typeof SCANNER_KEYS)[number];

export const SCANNER_STATUSES = ['unknown', 'installed', 'not_installed'] as const;
export const RUN_TRIGGERS = ['manual', 'schedule'] as const;

const STATUSES = ['queued', 'running', 'complete', 'failed', 'cancelled'] as const;
export const RUN_STATUSES = [...STATUSES, 'partial'] as const;
export const TARGET_STATUSES = [...STATUSES, 'skipped'] as const;

/** An open port, under the names that Nmap's own report uses. */
export interface ScannedPort {
  portid: number;
  protocol: string;
  service: string | null;
  product: string | null;
}

export type StoredRun = Selectable<Tables['scanner_runs']>;
export type StoredTarget = Selectable<Tables['scanner_targets']>;

declare module '../../platform/database/tables' {
  interface Tables {
    scanners: {
      uuid: Generated<string>;
      key: ScannerKey;
      status: (typeof SCANNER_STATUSES)[number];
      problem: string | null;
    };
    scan_scopes: {
      asset_uuid: string;
      company_uuid: string;
      scanner: ScannerKey;
      enabled_at: Generated<string>;
    };
    scanner_runs: {
      uuid: Generated<string>;
      company_uuid: string;
      user_uuid: string | null;
      scanner: ScannerKey;
      scan_id: string;
      trigger: (typeof RUN_TRIGGERS)[number];
      /** Aimed at all of the company's targets. The schedule counts from the last such run. */
      is_full: boolean;
      status: (typeof RUN_STATUSES)[number];
      error: string | null;
      heartbeat_at: Generated<string>;
      created_at: string;
      completed_at: string | null;
    };
    scanner_targets: {
      uuid: Generated<string>;
      company_uuid: string;
      run_uuid: string;
      asset_uuid: string;
      scanner: ScannerKey;
      value: string;
      position: number;
      status: (typeof TARGET_STATUSES)[number];
      progress: Generated<number>;
      note: string | null;
      ports: Generated<ScannedPort[]>;
      findings: Generated<number>;
      /** The risks that it added or reopened. */
      raised: Generated<number>;
      resolved: Generated<number>;
      created_at: string;
      started_at: string | null;
      completed_at: string | null;
    };
  }
}
