import { z } from 'zod';
import { flag, storedTime, storedUuid, uuid } from '../../platform/http/fields';
import { listFields } from '../../platform/http/list';
import { companyFields } from '../companies/selection';
import { severity } from '../severities/schemas';

export const activity = z
  .object({
    uuid: storedUuid,
    company_uuid: storedUuid,
    event: z.string().describe('Such as `risk.created` or `import.completed`.'),
    type: z
      .enum(['risk', 'import', 'company', 'takedown', 'attack_vector', 'supplier'])
      .describe('What `subject_uuid` is.'),
    subject_uuid: storedUuid,
    subject: z.string(),
    description: z.string(),
    affectable_name: z.string().nullable(),
    severity: severity.nullable(),
    user_name: z.string().nullable().describe('Null when the product itself acted.'),
    created_at: storedTime,
  })
  .meta({ id: 'Activity' });
export type Activity = z.infer<typeof activity>;

export const feedFields = {
  ...listFields('created_at'),
  ...companyFields,
  hide_informational: flag.optional(),
  risk_uuid: uuid.optional().describe("One risk's whole history, in place of the feed."),
};
export const feedQuery = z.strictObject(feedFields);
export type FeedQuery = z.infer<typeof feedQuery>;
