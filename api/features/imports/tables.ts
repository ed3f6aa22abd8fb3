import type { Generated } from 'kysely';
import type { RejectedRow } from '../../importers/report';
import type { SeenHost } from '../assets/hosts';
import type { LeakStep } from '../leaks/importing';
import type { Observation } from '../risks/observation';
import type { HostResult } from '../risks/sightings';
import type { PreviewRow } from './schemas';

/** A share of a file that is small enough for one short transaction. */
export type ImportStep =
  { hosts: SeenHost[] } | { observations: Observation[] } | { results: HostResult[] } | LeakStep;

declare module '../../platform/database/tables' {
  interface Tables {
    imports: {
      uuid: Generated<string>;
      company_uuid: string;
      user_uuid: string | null;
      file_name: string;
      file_hash: string;
      format: string;
      status: 'queued' | 'running' | 'complete' | 'failed';
      dry_run: boolean;
      resolve_missing: boolean;
      records: number;
      hosts: number;
      ports: number;
      findings: number;
      created: Generated<number>;
      updated: Generated<number>;
      unchanged: Generated<number>;
      reopened: Generated<number>;
      resolved: Generated<number>;
      rejected: number;
      rejected_rows: RejectedRow[];
      preview: PreviewRow[];
      steps_total: Generated<number>;
      steps_done: Generated<number>;
      error: string | null;
      created_at: string;
      finished_at: string | null;
    };
    import_steps: { import_uuid: string; position: number; company_uuid: string; step: ImportStep };
  }
}
