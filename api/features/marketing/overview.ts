import { sql } from 'kysely';
import { requireStaff } from '../../platform/access/actor';
import type { Scope } from '../../platform/access/scope';
import { isAnyOf } from '../../platform/database/database';
import { containing, paginate, type ListQuery, type Page } from '../../platform/http/list';
import type { MarketingRow } from './schemas';

const SORTS = {
  leads_count: [sql`leads_count`],
  name: [sql`lower(name)`],
  latest_lead_at: [sql`coalesce(latest_lead_at, '-infinity')`],
};

const SELLERS = sql<MarketingRow>`(
  select companies.uuid, companies.name,
    (select count(*) from lead_forms where company_uuid = companies.uuid) as forms_count,
    count(leads.uuid) as leads_count,
    count(*) filter (where leads.created_at > now() - interval '30 days') as recent_count,
    count(*) filter (where status = 'new') as new_count,
    count(*) filter (where status = 'converted') as converted_count,
    max(leads.created_at) as latest_lead_at
  from companies left join leads on leads.company_uuid = companies.uuid
  where archived_at is null and (is_operator or licence_tier = 'partner')
  group by companies.uuid)`;

export function listSellers(
  { db, actor }: Scope,
  query: ListQuery<keyof typeof SORTS>,
): Promise<Page<MarketingRow>> {
  requireStaff(actor);
  let rows = db.selectFrom(SELLERS.as('sellers')).selectAll();
  if (query.uuids) rows = rows.where(isAnyOf('uuid', query.uuids));
  if (query.search) rows = rows.where('name', 'ilike', containing(query.search));
  return paginate(db, rows, query, { sorts: SORTS });
}
