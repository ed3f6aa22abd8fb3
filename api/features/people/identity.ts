import { sql, type RawBuilder } from 'kysely';
import type { IdentityType } from './tables';

/** Whether an address is under one of a company's domains. */
export function isAtDomain(
  company: RawBuilder<unknown>,
  address: RawBuilder<unknown>,
  among: 'in_scope' | 'verified',
): RawBuilder<boolean> {
  return sql`exists (select from profile_domains as domains
    where domains.company_uuid = ${company}
      ${among === 'verified' ? sql`and domains.verified_at is not null` : sql``}
      and right(${address}, length(domains.value) + 1) in ('@' || domains.value, '.' || domains.value))`;
}

/** For a row of `emails`. A VIP may not read the domains, and their other addresses are at one. */
export const IS_WORK = sql<boolean>`(not emails.is_private and ((select app_is_confined())
  or ${isAtDomain(sql`emails.company_uuid`, sql`emails.address`, 'in_scope')}))`;

/** For a row of `people`. It is not stored, so it follows the company's domains at once. */
export const IDENTITY = sql<IdentityType>`(
  select case when bool_or(is_work) is not true then 'external'
    when bool_and(is_work) and people.private_address_count = 0 then 'employee'
    else 'mixed' end
  from (select ${IS_WORK} as is_work from emails where emails.person_uuid = people.uuid offset 0)
    as addresses)`;
