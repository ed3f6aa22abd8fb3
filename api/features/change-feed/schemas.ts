import { z } from 'zod';
import { commaList, flag, MAX_BULK, storedTime, storedUuid } from '../../platform/http/fields';
import { companyFields } from '../companies/selection';
import { CHANGE_TYPES } from './tables';

const change = z
  .object({
    type: z.enum(CHANGE_TYPES),
    uuid: storedUuid.describe('Load the object from its own list, with `uuids`.'),
    company_uuid: storedUuid,
    risk_uuid: storedUuid.nullable().describe('Of a risk, or of the risk that a comment is on.'),
    action: z
      .enum(['created', 'updated', 'deleted'])
      .describe(
        '`created` if it is newer than the cursor that was sent. Store the first two alike.',
      ),
    changed_at: storedTime,
  })
  .meta({ id: 'FeedChange' });

export const changePage = z
  .object({
    data: z.array(change),
    meta: z.object({
      next_cursor: z
        .string()
        .describe('Never null: keep it for the next time, even when there is no more.'),
      has_more: z.boolean(),
    }),
  })
  .meta({ id: 'FeedChangePage' });
export type ChangePage = z.infer<typeof changePage>;

export const changeQuery = z.strictObject({
  ...companyFields,
  type: commaList(z.enum(CHANGE_TYPES))
    .optional()
    .describe('All that the caller may read but notifications, unless given.'),
  with_notifications: flag
    .optional()
    .describe("Without `type`, adds the caller's own notifications."),
  after: z.string().max(64).optional().describe('An earlier `next_cursor`, or `now`.'),
  limit: z.coerce.number().int().min(1).max(MAX_BULK).default(100),
});
export type ChangeQuery = z.infer<typeof changeQuery>;
