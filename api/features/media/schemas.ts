import { z } from 'zod';
import { storedTime, storedUuid, uuid } from '../../platform/http/fields';
import { listFields } from '../../platform/http/list';
import { companyFields } from '../companies/selection';
import { MEDIA_RESOURCES } from './resources';

export const media = z
  .object({
    uuid: storedUuid,
    company_uuid: storedUuid,
    resource: z.enum(MEDIA_RESOURCES),
    resource_uuid: storedUuid,
    collection_name: z.string(),
    file_name: z.string(),
    mime_type: z.string().describe('Told by the content.'),
    size: z.number().describe('In bytes.'),
    sha256: z.string(),
    width: z.number().nullable(),
    height: z.number().nullable(),
    url: z.string().describe('A path on this server, which needs the same sign-in.'),
    thumbnail_url: z.string().nullable().describe('Null unless it is an image.'),
    uploader_uuid: storedUuid.nullable(),
    created_at: storedTime,
  })
  .meta({ id: 'Media' });
export type Media = z.infer<typeof media>;

export const mediaListQuery = z.strictObject({
  ...listFields('created_at', 'file_name'),
  ...companyFields,
  resource: z.enum(MEDIA_RESOURCES).optional(),
  resource_uuid: uuid.optional(),
  collection: z.string().max(255).optional(),
});
export type MediaListQuery = z.infer<typeof mediaListQuery>;

export const mediaUpload = z.strictObject({
  resource: z.enum(['takedown', 'company', 'intelligence']),
  resource_uuid: uuid,
  collection: z
    .enum(['attachments', 'screenshots'])
    .default('attachments')
    .describe('`screenshots` takes jpg and png only.'),
  company_uuid: uuid.optional().describe('If given, the resource must be this company’s.'),
});
export type MediaUpload = z.infer<typeof mediaUpload>;
