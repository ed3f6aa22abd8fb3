import type { Generated } from 'kysely';

export const FILTER_KINDS = ['host', 'wildcard', 'cidr'] as const;

/** In the order in which a company is led through them. */
export const SCOPE_STEPS = [
  'domains',
  'ip_address_ranges',
  'out_of_scope',
  'industries',
  'technologies',
  'brand_images',
  'infrastructure_scanning',
  'web_application_scanning',
  'people',
  'vips',
  'search_terms',
  'suppliers',
] as const;
export type ScopeStep = (typeof SCOPE_STEPS)[number];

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
    verification_links: {
      token_hash: string;
      company_uuid: string;
      domain: string;
      recipient: string;
      is_used: Generated<boolean>;
      created_at: Generated<string>;
      expires_at: string;
    };
    skipped_scope_steps: { company_uuid: string; step: ScopeStep };
    industries: { uuid: Generated<string>; name: string };
    company_industries: { company_uuid: string; industry_uuid: string };
    technologies: {
      uuid: Generated<string>;
      /** Null in the catalogue. */
      company_uuid: string | null;
      name: string;
      category: string;
    };
    company_technologies: { company_uuid: string; technology_uuid: string };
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
