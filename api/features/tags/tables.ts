import type { Generated } from 'kysely';

declare module '../../platform/database/tables' {
  interface Tables {
    tags: {
      uuid: Generated<string>;
      company_uuid: string | null;
      name: string;
      category: string;
      created_at: Generated<string>;
    };
    risk_tags: { risk_uuid: string; tag_uuid: string; company_uuid: string };
  }
}
