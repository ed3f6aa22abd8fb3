import { z } from 'zod';
import { flag, name, storedTime, storedUuid, uuid } from '../../platform/http/fields';
import { listFields } from '../../platform/http/list';
import { AUDIENCES, FORMATS } from './tables';

const audience = z.enum(AUDIENCES).describe('Who reads its documents, once signed in.');
export const documentFormat = z.enum(FORMATS);
export const documentContent = z.string().trim().min(1).max(200_000);

export const documentCategory = z
  .object({
    uuid: storedUuid,
    slug: z.string(),
    name: z.string(),
    audience,
    is_legal: z.boolean().describe('Its documents are also listed by `/v1/terms`.'),
  })
  .meta({ id: 'AppDocumentCategory' });
export type DocumentCategory = z.infer<typeof documentCategory>;

export const categoryListQuery = z.strictObject(listFields('name'));
export type CategoryListQuery = z.infer<typeof categoryListQuery>;

export const categoryCreate = z.object({ name, audience: audience.default('everyone') });
export type CategoryCreate = z.infer<typeof categoryCreate>;

export const categoryUpdate = z.object({ name, audience }).partial();
export type CategoryUpdate = z.infer<typeof categoryUpdate>;

const text = {
  slug: z.string(),
  name: z.string(),
  version: z.number(),
  category: documentCategory.nullable().describe('Null once that category has been deleted.'),
  content: z.string().describe('As it was written. Whoever renders it as HTML must sanitise it.'),
  format: documentFormat,
  is_default: z.boolean().describe('Whether every company must accept it.'),
  status: z.enum(['draft', 'published', 'replaced', 'withdrawn']),
  author_name: z.string().nullable().describe('Only for staff.'),
  updated_at: storedTime.describe('When this version was saved.'),
};

export const documentVersion = z
  .object({ uuid: storedUuid, document_uuid: storedUuid, ...text })
  .meta({ id: 'AppDocumentVersion' });
export type DocumentVersion = z.infer<typeof documentVersion>;

export const appDocument = z
  .object({
    uuid: storedUuid,
    version_uuid: storedUuid.describe('Its latest version, which the other fields describe.'),
    published_version: z.number().nullable().describe('The version that readers get.'),
    ...text,
  })
  .meta({ id: 'AppDocument' });
export type AppDocument = z.infer<typeof appDocument>;

export const documentListQuery = z.strictObject({
  ...listFields('name', 'updated_at'),
  app_document_category_uuid: uuid.optional(),
});
export type DocumentListQuery = z.infer<typeof documentListQuery>;

export const versionListQuery = z.strictObject({
  ...listFields('name', 'updated_at'),
  document_uuid: uuid.optional(),
  all_versions: flag.optional().describe('Also drafts, and earlier versions. Staff only.'),
});
export type VersionListQuery = z.infer<typeof versionListQuery>;

const written = {
  name,
  content: documentContent,
  app_document_category_uuid: uuid,
  format: documentFormat,
  is_default: z.boolean().describe('Only in a legal category. Scans then wait for acceptance.'),
};
const isDraft = z.boolean().default(false).describe('Keeps it from readers.');

export const documentCreate = z.object({
  ...written,
  format: written.format.default('markdown'),
  is_default: written.is_default.default(false),
  is_draft: isDraft,
});
export type DocumentCreate = z.infer<typeof documentCreate>;

export const documentUpdate = z
  .object(written)
  .partial()
  .extend({
    is_draft: isDraft,
    version_uuid: uuid.optional().describe('Refuses with 409 unless this is still the latest.'),
  });
export type DocumentUpdate = z.infer<typeof documentUpdate>;
