import { randomUUID } from 'node:crypto';
import { rowsOf } from '../accounts';
import { dataOf } from '../replies';
import type { Furnishing } from './furnishing';

export const content: Furnishing = {
  async furnish(demo, { admin, company, label }) {
    // Every tenant sees what is published, which must not grow with one of them.
    const add = (list: string, fields: object) => dataOf(demo.staff.post(`/v1/${list}`, fields));
    const category = () =>
      add('app-document-categories', { name: randomUUID(), audience: 'staff' });
    const [held, empty] = [await category(), await category()];
    const { uuid } = await add('app-documents', {
      name: 'Swept',
      content: 'Swept',
      app_document_category_uuid: held.uuid,
    });
    const draft = await dataOf(demo.staff.put(`/v1/app-documents/${uuid}`, { is_draft: true }));
    const draftNote = await add('release-notes', {
      version: randomUUID(),
      text: 'Swept',
      is_draft: true,
    });
    const [note] = await admin.read('/v1/release-notes');
    await dataOf(admin.post(`/v1/release-notes/${note.uuid}/read`));
    // Not through the API, which takes only so many an hour and mails the staff.
    const [request] = await rowsOf(
      demo,
      `insert into support_requests (company_uuid, user_uuid, was_signed_in, sender_key, issue_type, summary, description)
      values ($1, $2, true, '', 'other', $3, 'Swept') returning uuid`,
      [company, (await admin.read('/v1/users/me')).uuid, label],
    );
    return {
      document: uuid,
      documentVersion: draft.version_uuid,
      documentCategory: held.uuid,
      emptyCategory: empty.uuid,
      releaseNote: note.uuid,
      draftNote: draftNote.uuid,
      supportRequest: request.uuid,
    };
  },
  collections: {
    'app-document-categories': 'emptyCategory',
    'app-document-versions': 'documentVersion',
    'app-documents': 'document',
    'release-notes': 'draftNote',
    'support-requests': 'supportRequest',
  },
  references: {
    app_document_category_uuid: 'documentCategory',
    document_uuid: 'document',
    version_uuid: 'documentVersion',
  },
  exceptions: { 'POST /v1/release-notes/{uuid}/read uuid': 'releaseNote' },
  plainValues: {
    'POST /v1/release-notes text': () => 'Swept',
    'POST /v1/release-notes version': () => randomUUID(),
  },
  idTypes: {
    app: 'AppDocument',
    appDocumentCategory: 'AppDocumentCategory',
    appDocumentCategoryId: 'AppDocumentCategory',
    release: 'ReleaseNote',
    support: 'SupportRequest',
  },
  sharedKinds: [
    'document',
    'documentVersion',
    'documentCategory',
    'emptyCategory',
    'releaseNote',
    'draftNote',
  ],
  sharedTables: ['app_document_categories', 'app_document_versions', 'release_notes'],
};
