import { randomUUID } from 'node:crypto';
import { sql } from 'kysely';
import { requireStaff } from '../../platform/access/actor';
import type { Scope } from '../../platform/access/scope';
import { audit } from '../../platform/audit';
import { lockKey } from '../../platform/database/database';
import { ApiError, invalid } from '../../platform/errors';
import { reviseCompanies } from '../terms/pending';
import { TERMS_LOCK } from '../terms/queries';
import { findCategory } from './categories';
import { getDocument } from './queries';
import type { AppDocument, DocumentCreate, DocumentUpdate } from './schemas';
import { freeSlug } from './slugs';

const COPY = ' (copy)';

async function lockDocuments({ db, actor }: Scope): Promise<void> {
  requireStaff(actor);
  await lockKey(db, TERMS_LOCK);
}

async function lockDocument(scope: Scope, uuid: string): Promise<AppDocument> {
  await lockDocuments(scope);
  return getDocument(scope, uuid);
}

function record(
  scope: Scope,
  verb: string,
  { version_uuid: uuid, name, version, category }: AppDocument,
): Promise<void> {
  const action = `${category?.is_legal ? 'terms' : 'document'}.${verb}`;
  return audit(scope, {
    companyUuid: null,
    action,
    subjectUuids: [uuid],
    changes: { name, version },
  });
}

async function retire({ db }: Scope, uuid: string): Promise<void> {
  await db
    .updateTable('app_document_versions')
    .set({ is_current: false })
    .where('document_uuid', '=', uuid)
    .where('is_current', '=', true)
    .execute();
}

async function dropDraft({ db }: Scope, { version_uuid: uuid }: AppDocument): Promise<void> {
  await db.deleteFrom('app_document_versions').where('uuid', '=', uuid).execute();
}

/** If it must be accepted, no company is scanned from its publication until one of its users has. */
async function addVersion(
  scope: Scope,
  place: Pick<AppDocument, 'uuid' | 'slug' | 'version'>,
  { app_document_category_uuid: categoryUuid, ...text }: DocumentCreate,
): Promise<AppDocument> {
  const category = await findCategory(scope, categoryUuid);
  if (!category) throw invalid('app_document_category_uuid', 'There is no such category.');
  if (text.is_default && !category.is_legal)
    throw invalid('is_default', 'Only terms and policies can be made to be accepted.');
  if (!text.is_draft) await retire(scope, place.uuid);
  await scope.db
    .insertInto('app_document_versions')
    .values({
      ...text,
      document_uuid: place.uuid,
      slug: place.slug,
      version: place.version,
      category_uuid: categoryUuid,
      is_current: !text.is_draft,
      author_name: sql`(select first_name || ' ' || last_name from users where uuid = ${scope.actor.userUuid})`,
      created_at: scope.happensAt,
    })
    .execute();
  if (!text.is_draft) await reviseCompanies(scope);
  const document = await getDocument(scope, place.uuid);
  await record(scope, text.is_draft ? 'drafted' : 'published', document);
  return document;
}

export async function createDocument(scope: Scope, input: DocumentCreate): Promise<AppDocument> {
  await lockDocuments(scope);
  const slug = await freeSlug(scope.db, 'app_document_versions', input.name);
  return addVersion(scope, { uuid: randomUUID(), slug, version: 1 }, input);
}

function textOf(document: AppDocument, changes: DocumentUpdate): DocumentCreate {
  const category = changes.app_document_category_uuid ?? document.category?.uuid;
  if (!category) throw invalid('app_document_category_uuid', 'Choose a category.');
  return {
    name: changes.name ?? document.name,
    content: changes.content ?? document.content,
    format: changes.format ?? document.format,
    is_default: changes.is_default ?? document.is_default,
    app_document_category_uuid: category,
    is_draft: changes.is_draft,
  };
}

/** Saves the next version, which takes the place of a draft. */
export async function updateDocument(
  scope: Scope,
  uuid: string,
  changes: DocumentUpdate,
): Promise<AppDocument> {
  const latest = await lockDocument(scope, uuid);
  if (changes.version_uuid && changes.version_uuid !== latest.version_uuid) {
    const message = `${latest.author_name ?? 'Somebody'} has saved this document since you opened it. Copy your text, then reload.`;
    throw new ApiError(409, 'CONFLICT', message);
  }
  const wasDraft = latest.status === 'draft';
  if (wasDraft) await dropDraft(scope, latest);
  const version = latest.version + (wasDraft ? 0 : 1);
  return addVersion(scope, { ...latest, version }, textOf(latest, changes));
}

/** The copy is a draft, so that copying a required document stops nobody's scans. */
export async function duplicateDocument(scope: Scope, uuid: string): Promise<AppDocument> {
  const original = await lockDocument(scope, uuid);
  const name = original.name.slice(0, 255 - COPY.length) + COPY;
  return createDocument(scope, textOf(original, { name, is_draft: true }));
}

export async function withdrawDocument(scope: Scope, uuid: string): Promise<AppDocument> {
  const document = await lockDocument(scope, uuid);
  const version = document.published_version;
  if (version === null) throw new ApiError(409, 'CONFLICT', 'This document is not published.');
  await retire(scope, uuid);
  await reviseCompanies(scope);
  await record(scope, 'withdrawn', { ...document, version });
  return getDocument(scope, uuid);
}

/** A document that was never more than a draft goes with it. */
export async function discardDraft(scope: Scope, uuid: string): Promise<void> {
  const document = await lockDocument(scope, uuid);
  if (document.status !== 'draft')
    throw new ApiError(409, 'CONFLICT', 'This document has no draft.');
  await dropDraft(scope, document);
  await record(scope, 'draft_discarded', document);
}

export async function deleteDocument(scope: Scope, uuid: string): Promise<void> {
  const { db } = scope;
  const document = await lockDocument(scope, uuid);
  const accepted = await db
    .selectFrom('term_acceptances')
    .innerJoin('app_document_versions', 'uuid', 'term_uuid')
    .select('term_uuid')
    .where('document_uuid', '=', uuid)
    .executeTakeFirst();
  if (accepted) {
    const message = 'A company has accepted this document, so it is kept. Withdraw it instead.';
    throw new ApiError(409, 'CONFLICT', message);
  }
  await db.deleteFrom('app_document_versions').where('document_uuid', '=', uuid).execute();
  await reviseCompanies(scope);
  await record(scope, 'deleted', document);
}
