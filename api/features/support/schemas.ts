import { z } from 'zod';
import { commaList, email, name, storedTime, storedUuid } from '../../platform/http/fields';
import { listFields } from '../../platform/http/list';
import { ISSUE_TYPES, SUPPORT_STATUSES } from './tables';

const issueType = z.enum(ISSUE_TYPES);
const status = z.enum(SUPPORT_STATUSES);

export const supportRequest = z
  .object({
    uuid: storedUuid,
    number: z.number(),
    issue_type: issueType,
    summary: z.string(),
    description: z.string().describe('Plain text.'),
    status,
    name: z.string().nullable(),
    email: z.string().nullable(),
    was_signed_in: z.boolean().describe('If not, the name and address are only what was typed.'),
    company_uuid: storedUuid.nullable(),
    created_at: storedTime,
    updated_at: storedTime,
  })
  .meta({ id: 'SupportRequest' });
export type SupportRequest = z.infer<typeof supportRequest>;

export const supportListQuery = z.strictObject({
  ...listFields('created_at', 'updated_at'),
  status: commaList(status).optional(),
  issue_type: commaList(issueType).optional(),
});
export type SupportListQuery = z.infer<typeof supportListQuery>;

export const supportCreate = z.object({
  issue_type: issueType,
  summary: name,
  description: z.string().trim().min(1).max(10_000),
  name: name.optional().describe('Of a sender who is not signed in.'),
  email: email.optional().describe('Where to answer a sender who is not signed in.'),
});
export type SupportCreate = z.infer<typeof supportCreate>;

export const supportUpdate = z.object({ status });
