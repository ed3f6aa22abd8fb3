import type { Generated } from 'kysely';

export const REQUEST_STATUSES = ['pending', 'approved', 'rejected', 'registered'] as const;

declare module '../../platform/database/tables' {
  interface Tables {
    registration_requests: {
      uuid: Generated<string>;
      email: string;
      status: Generated<(typeof REQUEST_STATUSES)[number]>;
      created_at: Generated<string>;
      decided_at: string | null;
    };
    spent_captchas: { nonce: string; expires_at: string };
  }
}
