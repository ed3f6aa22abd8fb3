import type { Generated, Selectable } from 'kysely';
import type { Tables } from '../../platform/database/tables';
import type { ReportType, SectionKey } from './kinds';
import type { Recurrence } from './schedules/recurrence';
import type { Snapshot } from './snapshot';

export const REPORT_STATUSES = ['queued', 'ready', 'failed'] as const;
export const RUN_RESULTS = ['preparing', 'mailed', 'skipped', 'failed'] as const;

export type StoredReport = Selectable<Tables['reports']>;
export type StoredSchedule = Selectable<Tables['report_schedules']>;

declare module '../../platform/database/tables' {
  interface Tables {
    reports: {
      uuid: Generated<string>;
      company_uuid: string;
      type: ReportType;
      title: string;
      period_start: string;
      /** Its last moment. */
      period_end: string;
      week: string | null;
      sections: SectionKey[];
      commentary: string;
      /** Raised with the commentary, so that a slow job cannot store an older PDF. */
      revision: Generated<number>;
      status: Generated<(typeof REPORT_STATUSES)[number]>;
      size: number | null;
      page_count: number | null;
      /** Those whom it names. It goes when one of them is erased. */
      person_uuids: string[];
      creator_uuid: string | null;
      schedule_uuid: string | null;
      awaits_delivery: Generated<boolean>;
      created_at: Generated<string>;
    };
    report_contents: {
      report_uuid: string;
      company_uuid: string;
      snapshot: Snapshot;
      pdf: Buffer | null;
    };
    report_schedules: Recurrence & {
      uuid: Generated<string>;
      company_uuid: string;
      type: ReportType;
      recipients: string[];
      /** The recipients that have had an account. One that has lost it is not thereby an outsider. */
      account_addresses: string[];
      /** Whoever saved it last. It runs with their rights. */
      owner_uuid: string | null;
      enabled: boolean;
      next_run_at: string | null;
      last_run_at: string | null;
      last_result: (typeof RUN_RESULTS)[number] | null;
      last_note: string | null;
      created_at: Generated<string>;
    };
  }
}
