import type { Generated } from 'kysely';

export type LinkPurpose = 'reset' | 'invitation' | 'registration';

declare module '../../platform/database/tables' {
  interface Tables {
    passwords: { user_uuid: string; hash: string; updated_at: Generated<string> };
    sessions: {
      uuid: Generated<string>;
      token_hash: string;
      user_uuid: string;
      /** `password`, or a provider of single sign-on. */
      method: string;
      awaits_challenge: boolean;
      impersonated_uuid: string | null;
      /** When its user last showed that they are still the one at the keyboard. */
      confirmed_at: string | null;
      ip_address: string | null;
      user_agent: string | null;
      created_at: Generated<string>;
      last_seen_at: Generated<string>;
      expires_at: string;
    };
    /** By address for passwords, and by user uuid for second factors. */
    login_attempts: { email: string; attempts: number; expires_at: string };
    account_links: {
      purpose: LinkPurpose;
      email: string;
      token_hash: string;
      user_uuid: string | null;
      created_at: string;
      expires_at: string;
    };
    setup_tokens: { token_hash: string };
  }
}
