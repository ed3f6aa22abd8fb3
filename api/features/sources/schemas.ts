import { z } from 'zod';
import { flag, storedTime, storedUuid, uuid } from '../../platform/http/fields';
import { listFields } from '../../platform/http/list';
import { SOURCE_KEYS } from '../../platform/settings/sources';

export const source = z
  .object({
    uuid: storedUuid,
    key: z.enum(SOURCE_KEYS),
    category: z.enum(['discovery', 'feed', 'leaks', 'ai', 'accounts', 'sales']),
    name: z.string(),
    purpose: z.string(),
    sends: z.string().describe('What leaves this installation when it is on.'),
    terms: z.string(),
    is_free: z
      .boolean()
      .describe('Open to commercial use at no cost, and so offered at first start.'),
    host: z.string().describe('Where its requests go.'),
    url_setting: z.string(),
    key_setting: z.string().nullable(),
    has_key: z.boolean(),
    enabled: z.boolean(),
    visible_in_admin: z.boolean().describe('Listed under External Search without being asked for.'),
    visible_to_customers: z.boolean().describe('Named to customers beside the checks that use it.'),
    status: z.enum(['OK', 'WARNING', 'ERROR', 'DISABLED']),
    last_checked_at: storedTime.nullable(),
    last_succeeded_at: storedTime.nullable(),
    last_error: z.string().nullable(),
    is_missing_ranges: z
      .boolean()
      .describe('Its CDN ranges have not loaded, so only authorised ranges are port-scanned.'),
  })
  .meta({ id: 'Source' });
export type Source = z.infer<typeof source>;

export const sourceRequest = z
  .object({
    uuid: storedUuid,
    source_uuid: storedUuid,
    company_uuid: storedUuid.nullable().describe('Null for a download that serves every company.'),
    target: z.string(),
    response_status_code: z.number().nullable().describe('Null when nothing came back.'),
    response_body: z.string().describe('Its start, redacted, or else why nothing came back.'),
    duration_ms: z.number(),
    is_demo: z.boolean(),
    created_at: storedTime,
  })
  .meta({ id: 'SourceRequest' });
export type SourceRequest = z.infer<typeof sourceRequest>;

export const requestListFields = listFields('created_at');
export const requestListQuery = z.strictObject({
  ...requestListFields,
  source_uuid: uuid.optional(),
});
export type RequestListQuery = z.infer<typeof requestListQuery>;

export const searchSource = z
  .object({
    ...source.shape,
    last_checked: storedTime.nullable(),
    request_logs: z.array(sourceRequest).describe('The latest ten.'),
  })
  .meta({ id: 'ExternalSearchSource' });
export type SearchSource = z.infer<typeof searchSource>;

export const searchSourceListQuery = z.strictObject({
  ...listFields('name'),
  with_hidden: flag.optional().describe('Also lists those that are not `visible_in_admin`.'),
});
export type SearchSourceListQuery = z.infer<typeof searchSourceListQuery>;

export const sourceChanges = z
  .strictObject({
    uuid,
    enabled: z.boolean(),
    visible_in_admin: z.boolean(),
    visible_to_customers: z.boolean(),
  })
  .partial();
export type SourceChanges = z.infer<typeof sourceChanges>;
