import { sql, type SelectQueryBuilder, type Selectable } from 'kysely';
import { requirePermission, requireStaff } from '../../platform/access/actor';
import type { Scope } from '../../platform/access/scope';
import { isAnyOf } from '../../platform/database/database';
import type { Tables } from '../../platform/database/tables';
import { found } from '../../platform/errors';
import { containing, mapPage, paginate, type Page } from '../../platform/http/list';
import type {
  AppDocument,
  DocumentCategory,
  DocumentListQuery,
  DocumentVersion,
  VersionListQuery,
} from './schemas';

type StoredVersion = Selectable<Tables['app_document_versions']>;
type Described = StoredVersion & Pick<DocumentVersion, 'category' | 'status'>;

const SIBLINGS = sql`app_document_versions as other
  where other.document_uuid = app_document_versions.document_uuid`;
export const IS_LATEST = sql<boolean>`version = (select max(other.version) from ${SIBLINGS})`;

function versions(
  { db, actor }: Scope,
  search?: string,
): SelectQueryBuilder<Tables, 'app_document_versions', Described> {
  let rows = db
    .selectFrom('app_document_versions')
    .selectAll()
    .select([
      sql<DocumentCategory | null>`(select to_jsonb(category) from app_document_categories as category
        where category.uuid = category_uuid)`.as('category'),
      sql<
        DocumentVersion['status']
      >`case when is_draft then 'draft' when is_current then 'published'
        when version < (select max(other.version) from ${SIBLINGS} and not other.is_draft) then 'replaced'
        else 'withdrawn' end`.as('status'),
    ]);
  if (!actor.isStaff) {
    const open = db.selectFrom('app_document_categories').where('audience', '=', 'everyone');
    rows = rows.where('category_uuid', 'in', open.select('uuid'));
  }
  if (!search) return rows;
  const pattern = containing(search);
  return rows.where(sql<boolean>`(name ilike ${pattern} or content ilike ${pattern})`);
}

const SORTS = { name: [sql`lower(name)`], updated_at: [sql`created_at`, sql`version`] };

/** What is published, for any reader. Staff can ask for the rest. */
export async function listVersions(
  scope: Scope,
  query: VersionListQuery,
): Promise<Page<DocumentVersion>> {
  const { db, actor } = scope;
  let rows = versions(scope, query.search);
  if (query.all_versions) {
    requireStaff(actor);
    requirePermission(actor, 'appDocuments:viewAny');
  } else rows = rows.where('is_current', '=', true);
  if (query.uuids) rows = rows.where(isAnyOf('uuid', query.uuids));
  if (query.document_uuid) rows = rows.where('document_uuid', '=', query.document_uuid);
  return mapPage(await paginate(db, rows, query, { sorts: SORTS }), (row) => ({
    ...row,
    author_name: actor.isStaff ? row.author_name : null,
    updated_at: row.created_at,
  }));
}

/** Each document as its latest version has it. */
export async function listDocuments(
  scope: Scope,
  query: DocumentListQuery,
): Promise<Page<AppDocument>> {
  requireStaff(scope.actor);
  const published = sql<
    number | null
  >`(select other.version from ${SIBLINGS} and other.is_current)`;
  let rows = versions(scope, query.search)
    .select(published.as('published_version'))
    .where(IS_LATEST);
  if (query.uuids) rows = rows.where(isAnyOf('document_uuid', query.uuids));
  if (query.app_document_category_uuid)
    rows = rows.where('category_uuid', '=', query.app_document_category_uuid);
  const tieBreak = [sql.ref('document_uuid')];
  return mapPage(await paginate(scope.db, rows, query, { sorts: SORTS, tieBreak }), (row) => ({
    ...row,
    uuid: row.document_uuid,
    version_uuid: row.uuid,
    updated_at: row.created_at,
  }));
}

export async function getDocument(scope: Scope, uuid: string): Promise<AppDocument> {
  const { data } = await listDocuments(scope, { uuids: [uuid], sort_by: 'name' });
  return found(data[0], 'Document');
}
