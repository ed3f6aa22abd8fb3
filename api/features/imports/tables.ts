import type { Generated, Selectable } from 'kysely';
import type { DateOrder } from '../../importers/dates';
import type { KindName } from '../../importers/sheets/kinds';
import type { Tables } from '../../platform/database/tables';
import type { Packed } from '../../platform/packed';
import type { SeenHost } from '../assets/hosts';
import type { LeakStep } from '../leaks/importing';
import type { PlacedRisk } from '../risks/listed';
import type { Observation } from '../risks/observation';
import type { HostResult } from '../risks/sightings';
import type { JournalEntry } from './journal';
import type { PreviewRow, STATUSES } from './schemas';

/** A share of a file that is small enough for one short transaction. */
export type ImportStep =
  | { hosts: SeenHost[] }
  | { observations: Observation[] }
  | { listed: PlacedRisk[] }
  | { results: HostResult[] }
  | LeakStep;

export type StoredImport = Selectable<Tables['imports']>;
/** One that goes step by step, which is always a company's. */
export type SteppedImport = StoredImport & { company_uuid: string };

declare module '../../platform/database/tables' {
  interface Tables {
    imports: {
      uuid: Generated<string>;
      company_uuid: string | null;
      user_uuid: string | null;
      file_name: string;
      file_hash: string;
      format: string;
      kind: KindName | null;
      columns: Generated<{ heading: string; field: string | null }[]>;
      date_order: DateOrder | null;
      status: (typeof STATUSES)[number];
      dry_run: boolean;
      resolve_missing: boolean;
      can_resolve: Generated<boolean>;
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
      warnings: Generated<number>;
      preview: PreviewRow[];
      /** False while its request is still storing the steps. */
      is_staged: Generated<boolean>;
      steps_total: Generated<number>;
      steps_done: Generated<number>;
      heartbeat_at: Generated<string>;
      /** How often it was found without a worker since its last step. */
      stalls: Generated<number>;
      /** Once set, the steps that were applied are taken back. */
      error: string | null;
      /** Whether the company had a score before it. */
      was_rated: Generated<boolean>;
      undo_until: string | null;
      undone_at: string | null;
      /** The records that an undo left, because they had changed again. */
      kept: Generated<number>;
      created_at: string;
      finished_at: string | null;
    };
    import_steps: {
      import_uuid: string;
      position: number;
      company_uuid: string;
      step: ImportStep | { packed: Packed<ImportStep> };
    };
    import_journal: {
      import_uuid: string;
      position: number;
      company_uuid: string | null;
      entry: Packed<JournalEntry>;
      applied_at: Generated<string>;
    };
    import_notes: {
      import_uuid: string;
      position: number;
      company_uuid: string | null;
      line: number;
      is_rejected: boolean;
      reason: string;
      cells: string[];
    };
  }
}
