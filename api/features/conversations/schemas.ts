import { z } from 'zod';
import { commaList, storedTime, storedUuid, uuid } from '../../platform/http/fields';
import { listFields } from '../../platform/http/list';
import { CONVERSATION_STATUSES } from './turns';

const status = z.enum(CONVERSATION_STATUSES);

export const conversation = z
  .object({
    uuid: storedUuid.describe('Of its last line.'),
    company_uuid: storedUuid,
    commentable_type: z.enum(['risks', 'vip-profiles']),
    commentable_uuid: storedUuid,
    subject: z.string().describe("The risk's name, or the VIP's."),
    status,
    is_internal: z.boolean().describe('A question from staff, which the customer does not see.'),
    comment: z.string().describe('The start of its last line.'),
    author_name: z.string().nullable(),
    created_at: storedTime.describe('Of its last line.'),
  })
  .meta({ id: 'Conversation' });
export type Conversation = z.infer<typeof conversation>;

export const conversationListQuery = z.strictObject({
  ...listFields('urgency', 'created_at'),
  company_uuid: uuid.optional(),
  status: commaList(status).optional(),
});
export type ConversationListQuery = z.infer<typeof conversationListQuery>;
