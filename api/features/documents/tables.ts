import type { Generated } from 'kysely';

export const AUDIENCES = ['everyone', 'staff'] as const;
export const FORMATS = ['text', 'markdown'] as const;

declare module '../../platform/database/tables' {
  interface Tables {
    app_document_categories: {
      uuid: Generated<string>;
      slug: string;
      name: string;
      audience: (typeof AUDIENCES)[number];
      /** Terms and policies: the two categories that every installation has. */
      is_legal: Generated<boolean>;
      created_at: Generated<string>;
    };
    /** A row's text never changes. Saving a draft again replaces its row. */
    app_document_versions: {
      uuid: Generated<string>;
      /** This and the slug are the same for every version of a document. */
      document_uuid: string;
      slug: string;
      version: number;
      name: string;
      /** Null for an earlier version whose category has been deleted. */
      category_uuid: string | null;
      content: string;
      format: (typeof FORMATS)[number];
      /** Whether every company must accept it. */
      is_default: boolean;
      /** The version that readers get. */
      is_current: boolean;
      /** Only a document's latest version can be one. */
      is_draft: boolean;
      author_name: string | null;
      created_at: Generated<string>;
    };
  }
}
