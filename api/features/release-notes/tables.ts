import type { Generated } from 'kysely';

declare module '../../platform/database/tables' {
  interface Tables {
    release_notes: {
      uuid: Generated<string>;
      version: string;
      text: string;
      /** Null for a draft. */
      published_at: string | null;
      created_at: Generated<string>;
      updated_at: Generated<string>;
    };
    release_note_reads: { user_uuid: string; release_note_uuid: string };
  }
}
