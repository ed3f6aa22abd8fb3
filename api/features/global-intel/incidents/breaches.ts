import { sql, type Selectable, type SelectQueryBuilder } from 'kysely';
import type { Scope } from '../../../platform/access/scope';
import { isAnyOf } from '../../../platform/database/database';
import type { Tables } from '../../../platform/database/tables';
import { paginate, type Page } from '../../../platform/http/list';
import { requireIntelLicence, shownIn } from '../audience';
import { mentions, sharesAny } from '../conditions';
import type { Breach, BreachListQuery } from './schemas';

type BreachRows = SelectQueryBuilder<Tables, 'breaches', Selectable<Tables['breaches']>>;

export const BREACH_SORTS = {
  added_at: [sql`coalesce(added_at, breached_at, 'epoch')`],
  breached_at: [sql`coalesce(breached_at, 'epoch')`],
  account_count: [sql`account_count`],
  title: [sql`lower(title)`],
};

export async function breachRows(scope: Scope, query: BreachListQuery): Promise<BreachRows> {
  let rows = scope.db
    .selectFrom('breaches')
    .selectAll()
    .where(await shownIn(scope, 'breaches', query.uuids !== undefined));
  if (query.uuids) rows = rows.where(isAnyOf('uuid', query.uuids));
  if (query.search) rows = rows.where(mentions(query.search, 'title', 'domain', 'description'));
  if (query.data_classes) rows = rows.where(sharesAny('data_classes', query.data_classes));
  if (query.verified !== undefined) rows = rows.where('is_verified', '=', query.verified);
  if (query.stealer_log !== undefined) rows = rows.where('is_stealer_log', '=', query.stealer_log);
  return rows;
}

export async function listBreaches(scope: Scope, query: BreachListQuery): Promise<Page<Breach>> {
  await requireIntelLicence(scope);
  const rows = await breachRows(scope, query);
  return paginate(scope.db, rows, query, { sorts: BREACH_SORTS });
}
