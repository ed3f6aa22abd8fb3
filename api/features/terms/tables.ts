import type { Generated } from 'kysely';

/** The slugs of the document categories that hold terms. */
export const TERM_CATEGORIES = ['terms', 'policies'] as const;

declare module '../../platform/database/tables' {
  interface Tables {
    term_acceptances: {
      company_uuid: string;
      term_uuid: string;
      user_uuid: string;
      user_name: string;
      created_at: Generated<string>;
    };
  }
}
