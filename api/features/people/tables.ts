import type { Generated } from 'kysely';

export const IDENTITY_TYPES = ['employee', 'external', 'mixed'] as const;
export type IdentityType = (typeof IDENTITY_TYPES)[number];

/** How many of a person's active risks have one type and severity. */
export interface PersonTally {
  risk_type_uuid: string;
  severity: number;
  is_guarded: boolean;
  count: number;
}

declare module '../../platform/database/tables' {
  interface Tables {
    people: {
      uuid: Generated<string>;
      company_uuid: string;
      name: string;
      department: string | null;
      /** Null while nothing has been found about them. */
      score: number | null;
      tallies: Generated<PersonTally[]>;
      latest_risk_at: string | null;
      /** Cleared whenever what it describes changes. */
      ai_summary: string | null;
      /** Row-level security hides those addresses, so they cannot be counted when asked for. */
      private_address_count: Generated<number>;
      created_at: Generated<string>;
      updated_at: Generated<string>;
    };
    emails: {
      uuid: Generated<string>;
      company_uuid: string;
      person_uuid: string;
      /** In lower case. */
      address: string;
      /** A VIP's personal address. It stays so whatever domains the company verifies later. */
      is_private: Generated<boolean>;
      created_at: Generated<string>;
    };
    closed_addresses: {
      company_uuid: string;
      digest: string;
      was_private: boolean;
      /** The VIP's account, which may add a private address again. */
      holder_uuid: string | null;
    };
  }
}
