import { sql } from 'kysely';
import type { Scope } from '../../platform/access/scope';

/** The operator has no terms with itself, and nobody stands behind a demo company. */
const HAS_ACCEPTED = sql<boolean>`(is_operator or is_demo or not exists (
  select from app_document_versions where is_current and is_default and uuid not in (
    select term_uuid from term_acceptances where company_uuid = companies.uuid)))`;

/** Works out again which companies have something left to accept. */
export async function reviseCompanies({ db }: Scope, only?: string): Promise<void> {
  const change = db
    .updateTable('companies')
    .set({ terms_accepted: HAS_ACCEPTED })
    .where('terms_accepted', '<>', HAS_ACCEPTED);
  await (only ? change.where('uuid', '=', only) : change).execute();
}
