import { sql } from 'kysely';
import { requireStaff } from '../../platform/access/actor';
import type { Scope } from '../../platform/access/scope';
import { audit } from '../../platform/audit';
import { isAnyOf } from '../../platform/database/database';
import { containing, paginate, type Page } from '../../platform/http/list';
import { findPlugin } from './queries';
import type { LogListQuery, PluginLog } from './schemas';
import type { LogStatus } from './tables';

export async function listLogs(
  { db, actor }: Scope,
  query: LogListQuery,
): Promise<Page<PluginLog>> {
  requireStaff(actor);
  let rows = db
    .selectFrom('plugin_logs as logs')
    .innerJoin('plugins', 'plugins.key', 'logs.plugin_key')
    .leftJoin('companies', 'companies.uuid', 'logs.company_uuid')
    .selectAll('logs')
    .select(['plugins.uuid as plugin_uuid', sql<boolean>`companies.is_demo is true`.as('is_demo')]);
  if (query.uuids) rows = rows.where(isAnyOf('logs.uuid', query.uuids));
  if (query.plugin_uuid) rows = rows.where('plugins.uuid', '=', query.plugin_uuid);
  if (query.status) rows = rows.where(isAnyOf('logs.status', query.status));
  if (query.search)
    rows = rows.where(
      sql`concat_ws(' ', subject, message, companies.name)`,
      'ilike',
      containing(query.search),
    );
  return paginate(db, rows, query, {
    sorts: { created_at: [sql`logs.created_at`] },
    tieBreak: [sql`logs.uuid`],
  });
}

/** Deletes a plugin's log, or its lines of one status. Its figures stay. */
export async function clearLogs(
  scope: Scope,
  uuidOrSlug: string,
  status?: LogStatus,
): Promise<number> {
  const { uuid, key } = await findPlugin(scope, uuidOrSlug);
  let deletion = scope.db.deleteFrom('plugin_logs').where('plugin_key', '=', key);
  if (status) deletion = deletion.where('status', '=', status);
  const count = Number((await deletion.executeTakeFirstOrThrow()).numDeletedRows);
  await audit(scope, {
    companyUuid: null,
    action: 'plugin.logs_cleared',
    subjectUuids: [uuid],
    changes: { status, count },
  });
  return count;
}
