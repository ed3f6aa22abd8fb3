import type { Generated } from 'kysely';

declare module '../../platform/database/tables' {
  interface Tables {
    passwords: { user_uuid: string; hash: string; updated_at: Generated<string> };
    sessions: {
      token_hash: string;
      user_uuid: string;
      created_at: Generated<string>;
      expires_at: string;
    };
    login_attempts: { email: string; attempts: number; expires_at: string };
    setup_tokens: { token_hash: string };
  }
}
