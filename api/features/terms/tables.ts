import type { Generated } from 'kysely';

export const TERM_CATEGORIES = ['terms', 'policies'] as const;

declare module '../../platform/database/tables' {
  interface Tables {
    terms: {
      uuid: Generated<string>;
      /** The same for every version of a document. */
      slug: string;
      version: number;
      name: string;
      category: (typeof TERM_CATEGORIES)[number];
      content: string;
      /** Whether every company must accept it. */
      is_default: boolean;
      is_current: Generated<boolean>;
      created_at: Generated<string>;
    };
    term_acceptances: {
      company_uuid: string;
      term_uuid: string;
      user_uuid: string;
      user_name: string;
      created_at: Generated<string>;
    };
  }
}
