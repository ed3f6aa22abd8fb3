import { sql } from 'kysely';
import { requireStaff } from '../../platform/access/actor';
import type { Scope } from '../../platform/access/scope';
import { isAnyOf } from '../../platform/database/database';
import { found } from '../../platform/errors';
import { containing, mapPage, paginate, type Page } from '../../platform/http/list';
import { actionOf } from './actions';
import type { BulkOperation, BulkResult, OperationListQuery, ResultListQuery } from './schemas';
import type { Change } from './tables';

type Operation = BulkOperation & { change: Change };

const COUNTS = sql<BulkOperation['counts']>`(select to_json(counted) from (
  select count(*) as total,
    count(*) filter (where outcome = 'pending') as pending,
    count(*) filter (where outcome = 'done') as done,
    count(*) filter (where outcome = 'skipped') as skipped,
    count(*) filter (where outcome = 'failed') as failed
  from bulk_results where operation_uuid = bulk_operations.uuid) as counted)`;

export async function listOperations(
  { db, actor }: Scope,
  query: OperationListQuery,
): Promise<Page<Operation>> {
  requireStaff(actor);
  let rows = db.selectFrom('bulk_operations').selectAll().select(COUNTS.as('counts'));
  if (query.uuids) rows = rows.where(isAnyOf('uuid', query.uuids));
  if (query.search) rows = rows.where(sql`change ->> 'name'`, 'ilike', containing(query.search));
  const page = await paginate(db, rows, query, { sorts: { created_at: [sql`created_at`] } });
  return mapPage(page, (row) => ({
    ...row,
    action: row.change.action,
    summary: actionOf(row.change).summary,
  }));
}

export async function getOperation(scope: Scope, uuid: string): Promise<Operation> {
  const { data } = await listOperations(scope, { uuids: [uuid], sort_by: 'created_at' });
  return found(data[0], 'Bulk operation');
}

export function listResults(
  { db, actor }: Scope,
  query: ResultListQuery,
): Promise<Page<BulkResult>> {
  requireStaff(actor);
  let rows = db
    .selectFrom('bulk_results as results')
    .innerJoin('companies', 'companies.uuid', 'target_uuid')
    .selectAll('results')
    .select(['target_uuid as company_uuid', 'companies.name as company_name']);
  if (query.uuids) rows = rows.where(isAnyOf('results.uuid', query.uuids));
  if (query.operation_uuid) rows = rows.where('operation_uuid', '=', query.operation_uuid);
  if (query.outcome) rows = rows.where('outcome', '=', query.outcome);
  if (query.search) rows = rows.where('companies.name', 'ilike', containing(query.search));
  return paginate(db, rows, query, {
    sorts: { position: [sql`results.position`] },
    tieBreak: [sql`results.uuid`],
  });
}
