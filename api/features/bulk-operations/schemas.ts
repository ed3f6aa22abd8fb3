import { z } from 'zod';
import {
  instant,
  longText,
  name,
  storedTime,
  storedUuid,
  uuid,
  uuidList,
} from '../../platform/http/fields';
import { listFields } from '../../platform/http/list';
import { tier } from '../licences/schemas';
import { givenSeverity } from '../severities/schemas';

const action = z.enum(['tag', 'scan', 'licence', 'intelligence']);
const outcome = z.enum(['pending', 'done', 'skipped', 'failed']);

export const bulkRequest = z.object({
  action,
  company_uuids: uuidList.optional().describe('Left out: every company that the filters match.'),
  search: z.string().trim().max(255).optional().describe("Matches a company's name."),
  licenses: z.array(tier).min(1).optional().describe('Only companies on one of these.'),
  organisation_uuid: uuid.optional(),
  name: name.optional().describe('Of the tag, or of the intelligence.'),
  category: z.string().trim().max(255).optional().describe('Of the tag.'),
  license: tier.optional().describe('The new licence.'),
  license_expires_at: instant.optional(),
  primary_tag_uuid: uuid.optional().describe("The intelligence's risk type."),
  severity_uuid: givenSeverity.optional(),
  details: longText.optional(),
  solution: longText.optional(),
  source: z.string().trim().max(2048).optional(),
});
export type BulkRequest = z.infer<typeof bulkRequest>;

export const bulkStart = bulkRequest.extend({
  expected_count: z.number().int().min(1).describe('How many companies the preview listed.'),
});

export const bulkPreview = z
  .object({
    summary: z.string(),
    companies: z.array(
      z.object({
        company_uuid: storedUuid,
        name: z.string(),
        is_skipped: z.boolean(),
        note: z.string().describe('What would happen, or why nothing would.'),
      }),
    ),
  })
  .meta({ id: 'BulkPreview' });
export type BulkPreview = z.infer<typeof bulkPreview>;

export const bulkOperation = z
  .object({
    uuid: storedUuid,
    action,
    summary: z.string(),
    user_uuid: storedUuid.nullable(),
    counts: z.object({
      total: z.number(),
      pending: z.number(),
      done: z.number(),
      skipped: z.number(),
      failed: z.number(),
    }),
    created_at: storedTime,
    finished_at: storedTime.nullable(),
  })
  .meta({ id: 'BulkOperation' });
export type BulkOperation = z.infer<typeof bulkOperation>;

export const bulkResult = z
  .object({
    uuid: storedUuid,
    operation_uuid: storedUuid,
    company_uuid: storedUuid,
    company_name: z.string(),
    outcome,
    note: z.string().nullable().describe('What happened, or why nothing did.'),
  })
  .meta({ id: 'BulkResult' });
export type BulkResult = z.infer<typeof bulkResult>;

export const operationListQuery = z.strictObject(listFields('created_at'));
export type OperationListQuery = z.infer<typeof operationListQuery>;

export const resultListQuery = z.strictObject({
  ...listFields('position'),
  operation_uuid: uuid.optional(),
  outcome: outcome.optional(),
});
export type ResultListQuery = z.infer<typeof resultListQuery>;
