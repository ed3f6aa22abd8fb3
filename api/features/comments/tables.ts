import type { Generated } from 'kysely';
import type { ConversationStatus } from '../conversations/turns';

declare module '../../platform/database/tables' {
  interface Tables {
    comments: {
      uuid: Generated<string>;
      company_uuid: string;
      risk_uuid: string;
      user_uuid: string | null;
      comment: string;
      notify: boolean;
      is_internal: boolean;
      leaves: ConversationStatus | null;
      created_at: Generated<string>;
      edited_at: string | null;
    };
  }
}
