import { z } from 'zod';
import { name, storedTime, storedUuid, uuid } from '../../platform/http/fields';
import { listFields } from '../../platform/http/list';
import { companyFields } from '../companies/selection';

export const tag = z
  .object({
    uuid: storedUuid,
    company_uuid: storedUuid.nullable().describe('Null for a global tag.'),
    name: z.string(),
    category: z.string(),
    in_use: z.boolean(),
    created_at: storedTime,
  })
  .meta({ id: 'Tag' });
export type Tag = z.infer<typeof tag>;

export const tagListQuery = z.strictObject({
  ...listFields('name', 'category', 'created_at'),
  ...companyFields,
  category: name.optional(),
});
export type TagListQuery = z.infer<typeof tagListQuery>;

export const tagFields = z.object({ name, category: z.string().trim().max(255).optional() });
export type TagFields = z.infer<typeof tagFields>;

export const tagOwner = z.object({
  company_uuid: uuid.optional(),
  is_global: z.boolean().optional().describe('For every company. Needs tags:createGlobal.'),
});
export type TagOwner = z.infer<typeof tagOwner>;
