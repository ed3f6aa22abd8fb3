import type { Generated } from 'kysely';
import type { FeedEntry } from '../../../feeds/entries';
import type { FeedKey } from '../../../feeds/feed-format';
import type { RejectedRow } from '../../../importers/report';

declare module '../../../platform/database/tables' {
  interface Tables {
    feed_imports: {
      uuid: Generated<string>;
      feed: FeedKey;
      file_name: string;
      format: string;
      status: 'queued' | 'running' | 'complete' | 'failed';
      dry_run: boolean;
      records: Generated<number>;
      created: Generated<number>;
      updated: Generated<number>;
      unchanged: Generated<number>;
      rejected: Generated<number>;
      rejected_rows: Generated<RejectedRow[]>;
      steps_total: Generated<number>;
      steps_done: Generated<number>;
      error: string | null;
      created_at: Generated<string>;
      finished_at: string | null;
    };
    /** A file waits here, so that any worker can store it, and can go on after a crash. */
    feed_import_steps: { import_uuid: string; position: number; entries: FeedEntry[] };
  }
}
