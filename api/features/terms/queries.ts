import { sql } from 'kysely';
import type { Scope } from '../../platform/access/scope';
import { isAnyOf, lockKey } from '../../platform/database/database';
import { found } from '../../platform/errors';
import { containing, mapPage, paginate, type Page } from '../../platform/http/list';
import { requireCompany } from '../companies/selection';
import type { Term, TermListQuery, TermsInfo } from './schemas';

/** Held by whoever changes a document, accepts or adds a company, so that none ends up judged by an older set. */
export const TERMS_LOCK = 'terms';

/** The published versions of the documents in the legal categories. */
export async function listTerms({ db }: Scope, query: TermListQuery): Promise<Page<Term>> {
  const legal = db
    .selectFrom('app_document_categories')
    .select('uuid')
    .where('is_legal', '=', true);
  let rows = db
    .selectFrom('app_document_versions')
    .selectAll()
    .select(
      sql<
        Term['category']['slug']
      >`(select slug from app_document_categories where uuid = category_uuid)`.as('category'),
    )
    .where('category_uuid', 'in', legal)
    .where('is_draft', '=', false);
  if (query.uuids) rows = rows.where(isAnyOf('uuid', query.uuids));
  else if (!query.all_versions) rows = rows.where('is_current', '=', true);
  if (query.search) rows = rows.where('name', 'ilike', containing(query.search));
  const sorts = { name: [sql`lower(name)`, sql`-version`], updated_at: [sql`created_at`] };
  return mapPage(await paginate(db, rows, query, { sorts }), (row) => ({
    ...row,
    category: { slug: row.category },
    updated_at: row.created_at,
  }));
}

export async function getTerm(scope: Scope, uuid: string): Promise<Term> {
  const { data } = await listTerms(scope, { uuids: [uuid], sort_by: 'name' });
  return found(data[0], 'Document');
}

export async function hasRequiredTerms({ db }: Scope): Promise<boolean> {
  await lockKey(db, TERMS_LOCK);
  const required = db
    .selectFrom('app_document_versions')
    .select('uuid')
    .where(sql<boolean>`is_current and is_default`);
  return (await required.executeTakeFirst()) !== undefined;
}

export async function getTermsInfo(scope: Scope, given: string): Promise<TermsInfo> {
  const { db } = scope;
  const uuid = await requireCompany(scope, given);
  const company = await db
    .selectFrom('companies')
    .select(['terms_accepted', 'terms_disabled'])
    .where('uuid', '=', uuid)
    .executeTakeFirstOrThrow();
  const acceptances = await db
    .selectFrom('term_acceptances')
    .selectAll()
    .where('company_uuid', '=', uuid)
    .orderBy('created_at', 'desc')
    .orderBy('term_uuid')
    .execute();
  return { ...company, acceptances };
}
