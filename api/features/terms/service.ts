import { sql } from 'kysely';
import { requireStaff } from '../../platform/access/actor';
import type { Scope } from '../../platform/access/scope';
import { audit } from '../../platform/audit';
import { lockKey } from '../../platform/database/database';
import { ApiError, invalid } from '../../platform/errors';
import { requireCompany } from '../companies/selection';
import { getDocument } from '../documents/queries';
import type { AppDocument } from '../documents/schemas';
import { createDocument, updateDocument, withdrawDocument } from '../documents/service';
import { getOwnUser } from '../users/records';
import { reviseCompanies } from './pending';
import { getTerm, TERMS_LOCK } from './queries';
import type { Term, TermPublish } from './schemas';

/** The document whose current version this is. */
async function lockDocumentOf(scope: Scope, termUuid: string): Promise<AppDocument> {
  requireStaff(scope.actor);
  await lockKey(scope.db, TERMS_LOCK);
  if (!(await getTerm(scope, termUuid)).is_current)
    throw new ApiError(409, 'CONFLICT', 'This version has been replaced or withdrawn since.');
  const { document_uuid: uuid } = await scope.db
    .selectFrom('app_document_versions')
    .select('document_uuid')
    .where('uuid', '=', termUuid)
    .executeTakeFirstOrThrow();
  return getDocument(scope, uuid);
}

export async function publishTerm(
  scope: Scope,
  { replaces_uuid: replaced, category, ...written }: TermPublish,
): Promise<Term> {
  const former = replaced ? await lockDocumentOf(scope, replaced) : undefined;
  if (former?.status === 'draft')
    throw new ApiError(409, 'CONFLICT', 'Its next version has a draft. Publish or discard that.');
  const { uuid } = await scope.db
    .selectFrom('app_document_categories')
    .select('uuid')
    .where('slug', '=', category)
    .executeTakeFirstOrThrow();
  const input = { ...written, app_document_category_uuid: uuid, is_draft: false };
  const saved = await (former
    ? updateDocument(scope, former.uuid, input)
    : createDocument(scope, input));
  return getTerm(scope, saved.version_uuid);
}

export async function withdrawTerm(scope: Scope, uuid: string): Promise<void> {
  await withdrawDocument(scope, (await lockDocumentOf(scope, uuid)).uuid);
}

/** For the caller's own company. It takes the versions that they were shown, so none is accepted unseen. */
export async function acceptTerms(scope: Scope, shownUuids: string[]): Promise<string> {
  const { db } = scope;
  const companyUuid = await requireCompany(scope);
  const user = await getOwnUser(scope);
  await lockKey(db, TERMS_LOCK);
  const due = await db
    .selectFrom('app_document_versions')
    .select(['uuid', 'name', 'version'])
    .where(sql<boolean>`is_current and is_default`)
    .where(
      'uuid',
      'not in',
      db.selectFrom('term_acceptances').select('term_uuid').where('company_uuid', '=', companyUuid),
    )
    .execute();
  if (due.some(({ uuid }) => !shownUuids.includes(uuid)))
    throw invalid('term_uuids', 'You must accept all policies to continue.');
  for (const { uuid, ...changes } of due) {
    const signer = { user_uuid: user.uuid, user_name: `${user.first_name} ${user.last_name}` };
    await db
      .insertInto('term_acceptances')
      .values({ company_uuid: companyUuid, term_uuid: uuid, ...signer })
      .execute();
    await audit(scope, { companyUuid, action: 'terms.accepted', subjectUuids: [uuid], changes });
  }
  await reviseCompanies(scope, companyUuid);
  return companyUuid;
}

export async function exemptCompany(scope: Scope, uuid: string, isExempt: boolean): Promise<void> {
  const companyUuid = await requireCompany(scope, uuid);
  requireStaff(scope.actor);
  const changes = { terms_disabled: isExempt };
  await scope.db.updateTable('companies').set(changes).where('uuid', '=', uuid).execute();
  await audit(scope, { companyUuid, action: 'company.updated', subjectUuids: [uuid], changes });
}
