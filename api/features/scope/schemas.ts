import { z } from 'zod';
import { storedTime, storedUuid, uuid } from '../../platform/http/fields';
import type { ListQuery } from '../../platform/http/list';
import type { CompanyQuery } from '../companies/selection';
import { FILTER_KINDS, SCOPE_STEPS } from './tables';

const entry = { uuid: storedUuid, company_uuid: storedUuid, created_at: storedTime };

export type EntryListQuery = ListQuery<'value' | 'created_at'> & CompanyQuery;

export const entryFields = z.object({
  company_uuid: uuid.optional(),
  value: z.string().trim().min(1).max(2048),
});
export const shortText = z.string().trim().max(255);

export const scopeDomain = z
  .object({
    ...entry,
    value: z.string().describe('In punycode.'),
    unicode: z.string(),
    is_primary: z.boolean(),
    is_verified: z.boolean().describe('By its own proof, or by that of a domain above it.'),
    verified_at: storedTime.nullable(),
    verified_by: z.enum(['dns', 'email']).nullable(),
    verified_through: z.string().nullable().describe('The verified domain that it is under.'),
    dns_record: z
      .object({ name: z.string(), value: z.string() })
      .describe('The TXT record that proves it.'),
    verification_emails: z.array(z.string()).describe('Where a link that proves it can be sent.'),
  })
  .meta({ id: 'ScopeDomain' });
export type ScopeDomain = z.infer<typeof scopeDomain>;

export const dnsVerdict = z.object({
  verified: z.boolean(),
  reason: z.enum(['verified', 'no_record', 'other_value', 'could_not_check']),
  message: z.string(),
});
export type DnsVerdict = z.infer<typeof dnsVerdict>;

export const scopeRange = z
  .object({
    ...entry,
    value: z.string().describe('In CIDR form.'),
    label: z.string(),
    address_count: z.number(),
    is_authorised: z.boolean().describe('By its own authorisation, or by that of a wider range.'),
    authorised_at: storedTime.nullable(),
    authorised_through: z.string().nullable().describe('The authorised range that it is within.'),
    authorisation: z.string().nullable().describe('What the authorisation rests on.'),
  })
  .meta({ id: 'ScopeRange' });
export type ScopeRange = z.infer<typeof scopeRange>;

export const assetFilter = z
  .object({
    ...entry,
    kind: z.enum(FILTER_KINDS),
    value: z.string(),
    unicode: z.string(),
    reason: z.string(),
  })
  .meta({ id: 'AssetFilter' });
export type AssetFilter = z.infer<typeof assetFilter>;

export const industry = z.object({ uuid: storedUuid, name: z.string() }).meta({ id: 'Industry' });
export type Industry = z.infer<typeof industry>;

export const technology = z
  .object({
    uuid: storedUuid,
    company_uuid: storedUuid.nullable().describe('Null in the catalogue.'),
    name: z.string(),
    category: z.string(),
  })
  .meta({ id: 'Technology' });
export type Technology = z.infer<typeof technology>;

export const suggestion = z.object({ name: z.string(), asset_count: z.number() });
export type Suggestion = z.infer<typeof suggestion>;

export const scopeProfile = z
  .object({
    company_uuid: storedUuid,
    primary_domain: z.string().nullable(),
    domain_limit: z.number().nullable(),
    unverified_domains: z.number(),
    unauthorised_ranges: z.number(),
    scan_obstacle: z.string().nullable().describe('Why the company is not scanned, if it is not.'),
    steps: z.array(
      z.object({
        step: z.enum(SCOPE_STEPS),
        count: z.number(),
        is_skipped: z.boolean().describe('It is empty, and marked as not needed.'),
        is_done: z.boolean(),
      }),
    ),
  })
  .meta({ id: 'ScopeProfile' });
export type ScopeProfile = z.infer<typeof scopeProfile>;
