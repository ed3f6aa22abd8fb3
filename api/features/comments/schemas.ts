import { z } from 'zod';
import { longText, storedTime, storedUuid, uuid } from '../../platform/http/fields';
import { listFields } from '../../platform/http/list';
import { companyFields } from '../companies/selection';
import { severity } from '../severities/schemas';

export const comment = z
  .object({
    uuid: storedUuid,
    comment: z.string(),
    notify: z.boolean(),
    is_internal: z.boolean().describe('A note that only staff see.'),
    is_question: z.boolean().describe('A note that asks the research team.'),
    is_own: z.boolean().describe('Written by the caller, who may therefore change it.'),
    commentator: z
      .object({
        uuid: storedUuid,
        first_name: z.string(),
        last_name: z.string(),
        role: z.enum(['staff', 'customer']),
      })
      .nullable(),
    commentable_type: z.literal('risks'),
    commentable_uuid: storedUuid,
    company: z.object({ uuid: storedUuid, name: z.string() }),
    severity,
    created_at: storedTime,
    edited_at: storedTime.nullable(),
  })
  .meta({ id: 'Comment' });
export type Comment = z.infer<typeof comment>;

export const threadFields = listFields('created_at');

export const commentListQuery = z.strictObject({
  ...threadFields,
  ...companyFields,
  commentable_uuid: uuid.optional(),
});
export type CommentListQuery = z.infer<typeof commentListQuery>;

export const commentText = longText.trim().min(1);

export const newComment = z.object({
  comment: commentText,
  notify: z
    .boolean()
    .optional()
    .describe('True unless given. It does not apply to an internal note, or under a guard.'),
  is_internal: z.boolean().optional(),
  is_question: z
    .boolean()
    .optional()
    .describe('An internal note that asks the research team, and waits for its answer.'),
});
export type NewComment = z.infer<typeof newComment>;
