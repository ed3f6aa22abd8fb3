import { sql } from 'kysely';
import { requireStaff } from '../../platform/access/actor';
import type { Scope } from '../../platform/access/scope';
import { audit } from '../../platform/audit';
import { isAnyOf, lockKey } from '../../platform/database/database';
import { ApiError, found, invalid } from '../../platform/errors';
import { containing, paginate, type Page } from '../../platform/http/list';
import { TERMS_LOCK } from '../terms/queries';
import { IS_LATEST } from './queries';
import type {
  CategoryCreate,
  CategoryListQuery,
  CategoryUpdate,
  DocumentCategory,
} from './schemas';
import { freeSlug } from './slugs';

export function listCategories(
  { db, actor }: Scope,
  query: CategoryListQuery,
): Promise<Page<DocumentCategory>> {
  requireStaff(actor);
  let rows = db.selectFrom('app_document_categories').selectAll();
  if (query.uuids) rows = rows.where(isAnyOf('uuid', query.uuids));
  if (query.search) rows = rows.where('name', 'ilike', containing(query.search));
  return paginate(db, rows, query, { sorts: { name: [sql`lower(name)`] } });
}

export async function findCategory(
  scope: Scope,
  uuid: string,
): Promise<DocumentCategory | undefined> {
  return (await listCategories(scope, { uuids: [uuid], sort_by: 'name' })).data[0];
}

async function requireFreeName({ db }: Scope, name: string, ownUuid?: string): Promise<void> {
  const namesake = await db
    .selectFrom('app_document_categories')
    .select('uuid')
    .where(sql<boolean>`lower(name) = lower(${name})`)
    .executeTakeFirst();
  if (namesake && namesake.uuid !== ownUuid)
    throw invalid('name', 'There is already a category of this name.');
}

function record(scope: Scope, verb: string, category: DocumentCategory): Promise<void> {
  return audit(scope, {
    companyUuid: null,
    action: `document_category.${verb}`,
    subjectUuids: [category.uuid],
    changes: { name: category.name, audience: category.audience },
  });
}

export async function createCategory(
  scope: Scope,
  input: CategoryCreate,
): Promise<DocumentCategory> {
  requireStaff(scope.actor);
  await requireFreeName(scope, input.name);
  const category = await scope.db
    .insertInto('app_document_categories')
    .values({ ...input, slug: await freeSlug(scope.db, 'app_document_categories', input.name) })
    .returningAll()
    .executeTakeFirstOrThrow();
  await record(scope, 'created', category);
  return category;
}

export async function updateCategory(
  scope: Scope,
  uuid: string,
  changes: CategoryUpdate,
): Promise<DocumentCategory> {
  const former = found(await findCategory(scope, uuid), 'Category');
  const { name = former.name, audience = former.audience } = changes;
  if (former.is_legal && audience !== 'everyone')
    throw invalid('audience', 'Everyone has to be able to read terms and policies.');
  await requireFreeName(scope, name, uuid);
  await scope.db
    .updateTable('app_document_categories')
    .set({ name, audience })
    .where('uuid', '=', uuid)
    .execute();
  const category = { ...former, name, audience };
  await record(scope, 'updated', category);
  return category;
}

export async function deleteCategory(scope: Scope, uuid: string): Promise<void> {
  const { db } = scope;
  const category = found(await findCategory(scope, uuid), 'Category');
  if (category.is_legal)
    throw new ApiError(409, 'CONFLICT', 'The categories of terms and policies cannot be deleted.');
  await lockKey(db, TERMS_LOCK);
  const held = await db
    .selectFrom('app_document_versions')
    .select('name')
    .where('category_uuid', '=', uuid)
    .where(sql<boolean>`(is_current or ${IS_LATEST})`)
    .executeTakeFirst();
  if (held) {
    const message = `Move or delete its documents first, such as “${held.name}”.`;
    throw new ApiError(409, 'CONFLICT', message);
  }
  await db.deleteFrom('app_document_categories').where('uuid', '=', uuid).execute();
  await record(scope, 'deleted', category);
}
