import type { Generated } from 'kysely';
import type { AddonLabel, Limits, Tier } from './tiers';

declare module '../../platform/database/tables' {
  interface Tables {
    license_addons: {
      uuid: Generated<string>;
      company_uuid: string;
      label: AddonLabel;
      quantity: number;
      updated_at: Generated<string>;
    };
    tier_limits: { tier: Tier; limits: Limits };
    upgrade_requests: {
      uuid: Generated<string>;
      company_uuid: string;
      /** Whom it is addressed to. Null for the provider. */
      organisation_uuid: string | null;
      requester_name: string;
      requester_email: string;
      title: string;
      message: string;
      created_at: Generated<string>;
      closed_at: string | null;
    };
  }
}
