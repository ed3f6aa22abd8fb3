import type { Generated } from 'kysely';

declare module '../../platform/database/tables' {
  interface Tables {
    people: {
      uuid: Generated<string>;
      company_uuid: string;
      name: string;
      created_at: Generated<string>;
    };
    emails: {
      uuid: Generated<string>;
      company_uuid: string;
      person_uuid: string;
      /** In lower case. */
      address: string;
      created_at: Generated<string>;
    };
    vip_profiles: {
      uuid: Generated<string>;
      company_uuid: string;
      person_uuid: string;
      created_at: Generated<string>;
    };
  }
}
