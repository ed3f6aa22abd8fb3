import type { Generated } from 'kysely';

export const FILTER_KINDS = ['host', 'wildcard', 'cidr'] as const;

declare module '../../platform/database/tables' {
  interface Tables {
    profile_domains: {
      uuid: Generated<string>;
      company_uuid: string;
      /** As `normaliseHost` returns it. */
      value: string;
      is_primary: Generated<boolean>;
      dns_token: string;
      verified_at: string | null;
      verified_by: 'dns' | 'email' | null;
      created_at: Generated<string>;
    };
    ip_ranges: {
      uuid: Generated<string>;
      company_uuid: string;
      /** A network address and its prefix length: `192.0.2.0/24`, `192.0.2.7/32`. */
      value: string;
      label: Generated<string>;
      authorised_at: string | null;
      authorised_by_uuid: string | null;
      /** What the authorisation rests on, such as a signed letter. */
      authorisation: string | null;
      created_at: Generated<string>;
    };
    asset_filters: {
      uuid: Generated<string>;
      company_uuid: string;
      kind: (typeof FILTER_KINDS)[number];
      /** `dev.example.com` or `192.0.2.7`; `*.dev.example.com`; `192.0.2.0/24`. */
      value: string;
      reason: Generated<string>;
      created_at: Generated<string>;
    };
  }
}
