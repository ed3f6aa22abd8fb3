import { sql } from 'kysely';
import type { Scope } from '../../platform/access/scope';
import { isAnyOf } from '../../platform/database/database';
import { found } from '../../platform/errors';
import { containing, mapPage, paginate, type Page } from '../../platform/http/list';
import { now } from '../../platform/time';
import { inCompanies, selectCompanies } from '../companies/selection';
import { fullName } from '../users/queries';
import type { Credential, CredentialListQuery, LoggedRequest, RequestListQuery } from './schemas';
import type { CredentialKind } from './tables';

export const NOUNS: Record<CredentialKind, string> = {
  token: 'API token',
  oauth_client: 'OAuth client',
};

const SORTS = {
  created_at: [sql`created_at`],
  name: [sql`lower(name)`],
  expires_at: [sql`expires_at`],
  last_used_at: [sql`coalesce(last_used_at, 'epoch')`],
};

export async function listCredentials(
  scope: Scope,
  kind: CredentialKind,
  query: CredentialListQuery,
): Promise<Page<Credential>> {
  let rows = scope.db
    .selectFrom('api_credentials')
    .selectAll()
    .select(
      sql<string | null>`(select ${fullName} from users where users.uuid = creator_uuid)`.as(
        'creator_name',
      ),
    )
    .where('kind', '=', kind)
    .where(inCompanies(await selectCompanies(scope, query)));
  if (query.uuids) rows = rows.where(isAnyOf('uuid', query.uuids));
  if (query.search) rows = rows.where('name', 'ilike', containing(query.search));
  return mapPage(await paginate(scope.db, rows, query, { sorts: SORTS }), (row) => ({
    ...row,
    client_id: kind === 'oauth_client' ? row.uuid : null,
    is_expired: row.expires_at <= now(),
  }));
}

export async function getCredential(
  scope: Scope,
  kind: CredentialKind,
  uuid: string,
): Promise<Credential> {
  const { data } = await listCredentials(scope, kind, { uuids: [uuid], sort_by: 'created_at' });
  return found(data[0], NOUNS[kind]);
}

export async function listRequests(
  scope: Scope,
  query: RequestListQuery,
): Promise<Page<LoggedRequest>> {
  let rows = scope.db
    .selectFrom('api_request_logs')
    .selectAll()
    .where(inCompanies(await selectCompanies(scope, query)));
  if (query.uuids) rows = rows.where(isAnyOf('uuid', query.uuids));
  if (query.credential_uuid) rows = rows.where('credential_uuid', '=', query.credential_uuid);
  if (query.method) rows = rows.where(isAnyOf('method', query.method));
  if (query.failed !== undefined) rows = rows.where('status', query.failed ? '>=' : '<', 400);
  if (query.date_from) rows = rows.where('created_at', '>=', `${query.date_from}T00:00:00Z`);
  if (query.date_to) rows = rows.where('created_at', '<', `${query.date_to}T24:00:00Z`);
  if (query.search) {
    const text = sql`concat_ws(' ', credential_name, path, graphql_operation, error_code, ip_address, request_id)`;
    rows = rows.where(text, 'ilike', containing(query.search));
  }
  return paginate(scope.db, rows, query, {
    sorts: {
      created_at: [sql`created_at`],
      duration_ms: [sql`duration_ms`],
      status: [sql`status`],
    },
  });
}
