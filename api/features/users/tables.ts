import type { Generated } from 'kysely';

declare module '../../platform/database/tables' {
  interface Tables {
    users: {
      uuid: Generated<string>;
      company_uuid: string | null;
      person_uuid: string | null;
      email: string;
      first_name: string;
      last_name: string;
      mobile: string | null;
      telephone: string | null;
      is_customer: boolean;
      roles: string[];
      password_change_required: Generated<boolean>;
      mfa_required: Generated<boolean>;
      mfa_enabled: Generated<boolean>;
      created_at: Generated<string>;
    };
  }
}
