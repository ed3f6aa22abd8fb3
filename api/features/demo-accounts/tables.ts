import type { Generated } from 'kysely';
import type { Tier } from '../licences/tiers';
import type { Severity } from '../severities/severity';
import type { DemoTask } from './schemas';

export type Particulars =
  | { type: 'company'; tier: Tier | null }
  | { type: 'domain'; host: string }
  | { type: 'user'; name: string; email: string; role: string }
  | { type: 'person'; name: string; email: string }
  | { type: 'risk'; name: string; host: string; severity: Severity; description: string };

/** One row of a demo file. */
export type Entry = Particulars & { line: number; company: string };

declare module '../../platform/database/tables' {
  interface Tables {
    demo_uploads: {
      user_uuid: string;
      file_name: string;
      entries: Entry[];
      created_at: Generated<string>;
    };
    /** What a company that the seeder made is made from, so that it can be reset. */
    demo_recipes: { target_uuid: string; entries: Entry[] };
    demo_tasks: {
      uuid: Generated<string>;
      action: DemoTask['action'];
      subject: string;
      user_uuid: string | null;
      status: Generated<DemoTask['status']>;
      error: string | null;
      created_at: Generated<string>;
    };
  }
}
