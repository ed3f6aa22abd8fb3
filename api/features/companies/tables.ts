import type { Generated } from 'kysely';
import type { Licensed, Tier } from '../licences/tiers';
import type { DueDays } from '../risks/lifecycle';

declare module '../../platform/database/tables' {
  interface Tables {
    companies: {
      uuid: Generated<string>;
      name: string;
      organisation_uuid: string | null;
      account_manager_uuid: string | null;
      licence_tier: Tier;
      licence_limits: Generated<Licensed['licence_limits']>;
      licence_expires_at: string | null;
      /** Beyond those that its tier includes. */
      extra_blocks: Generated<number>;
      /** What a master company has given its members. */
      handed_blocks: Generated<number>;
      last_reminder: string | null;
      sends_email_notifications: Generated<boolean>;
      /** Whether an accountAdmin of its own has ever been able to log in. */
      has_had_admin: Generated<boolean>;
      access_requested_at: string | null;
      access_requester_uuid: string | null;
      last_quote_number: Generated<number>;
      purge_at: string | null;
      is_purging: Generated<boolean>;
      is_operator: Generated<boolean>;
      is_demo: Generated<boolean>;
      auto_scope_people: Generated<boolean>;
      strict_email_scope: Generated<boolean>;
      is_active: Generated<boolean>;
      terms_accepted: Generated<boolean>;
      terms_disabled: Generated<boolean>;
      mfa_required: Generated<boolean>;
      due_days: DueDays;
      last_risk_number: Generated<number>;
      archived_at: string | null;
      created_at: Generated<string>;
      updated_at: Generated<string>;
    };
    data_access_grants: {
      company_uuid: string;
      organisation_uuid: string;
      created_at: Generated<string>;
    };
  }
}
