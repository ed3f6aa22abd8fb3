import { z } from 'zod';
import { flag, name, storedTime, storedUuid, uuid } from '../../platform/http/fields';
import { listFields } from '../../platform/http/list';
import { documentContent, documentFormat } from '../documents/schemas';
import { TERM_CATEGORIES } from './tables';

const category = z.enum(TERM_CATEGORIES);

export const term = z
  .object({
    uuid: storedUuid,
    slug: z.string(),
    name: z.string(),
    version: z.number(),
    category: z.object({ slug: category }),
    content: z.string(),
    format: documentFormat,
    is_default: z.boolean().describe('Whether every company must accept it.'),
    is_current: z.boolean(),
    updated_at: storedTime.describe('When this version was published.'),
  })
  .meta({ id: 'Term' });
export type Term = z.infer<typeof term>;

export const termListQuery = z.strictObject({
  ...listFields('name', 'updated_at'),
  all_versions: flag.optional().describe('Also those that were replaced or withdrawn.'),
});
export type TermListQuery = z.infer<typeof termListQuery>;

export const termPublish = z.object({
  name,
  content: documentContent,
  format: documentFormat.default('text'),
  category: category.default('terms'),
  is_default: z.boolean().default(true),
  replaces_uuid: uuid.optional().describe('The version that this one follows.'),
});
export type TermPublish = z.infer<typeof termPublish>;

export const termsInfo = z
  .object({
    terms_accepted: z.boolean().describe('Nothing is left to accept.'),
    terms_disabled: z.boolean().describe('Staff have exempted the company.'),
    acceptances: z.array(
      z.object({ term_uuid: storedUuid, user_name: z.string(), created_at: storedTime }),
    ),
  })
  .meta({ id: 'TermsInfo' });
export type TermsInfo = z.infer<typeof termsInfo>;
