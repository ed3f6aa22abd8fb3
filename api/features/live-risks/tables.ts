import type { Generated } from 'kysely';
import type { LiveReport } from './schemas';

declare module '../../platform/database/tables' {
  interface Tables {
    live_searches: {
      uuid: Generated<string>;
      user_uuid: string | null;
      domain: string;
      report: LiveReport;
      error: string | null;
      created_at: string;
      finished_at: string | null;
    };
  }
}
