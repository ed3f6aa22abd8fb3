import { sql, type RawBuilder } from 'kysely';
import { pastTenants, type Scope } from '../../platform/access/scope';
import { isAnyOf } from '../../platform/database/database';
import { found } from '../../platform/errors';
import type { LimitKey } from './tiers';

export type Usage = Record<LimitKey | 'takedowns', number>;

function owned(table: string, condition = sql`true`): RawBuilder<number> {
  return sql`(select count(*) from ${sql.id(table)} where company_uuid = companies.uuid and ${condition})`;
}

const USED: Record<keyof Usage, RawBuilder<number>> = {
  company_limit: sql`greatest(1, (select count(*) from companies as member
    join organisations on organisations.uuid = member.organisation_uuid
    where master_company_uuid = companies.uuid and member.archived_at is null))`,
  user_limit: owned('users'),
  vip_profile_limit: owned('vip_profiles'),
  profile_limit: owned('profile_domains'),
  monitored_asset_limit: owned(
    'assets',
    sql`is_monitored and standing = 'in_scope'
      and (type in ('domain', 'sub_domain', 'ip_address') or is_declared)`,
  ),
  customer_api_token_limit: owned('api_credentials', sql`expires_at > now()`),
  search_term_limit: owned('search_terms', sql`vip_profile_uuid is null`),
  vulnerability_scan_scope_limit: owned('scan_scopes', sql`scanner = 'tsunami'`),
  web_app_scan_limit: owned('scan_scopes', sql`scanner = 'nuclei'`),
  supplier_limit: owned('suppliers'),
  takedowns: owned('takedowns'),
};

/** What companies use of their licences. The caller has decided that the actor may know. */
export async function usageOf(
  caller: Scope,
  uuids: readonly string[],
): Promise<Map<string, Usage>> {
  const pairs = Object.entries(USED).map(([key, count]) => sql`${sql.lit(key)}, ${count}`);
  const rows = await pastTenants(caller, ({ db }) =>
    db
      .selectFrom('companies')
      .select(['uuid', sql<Usage>`json_build_object(${sql.join(pairs)})`.as('usage')])
      .where(isAnyOf('uuid', uuids))
      .execute(),
  );
  return new Map(rows.map(({ uuid, usage }) => [uuid, usage]));
}

export async function usageOfOne(scope: Scope, uuid: string): Promise<Usage> {
  return found((await usageOf(scope, [uuid])).get(uuid), 'Company');
}
