import { z } from 'zod';
import { storedTime, storedUuid } from '../../platform/http/fields';
import { listFields } from '../../platform/http/list';
import { MAIL_STATUSES } from '../../platform/mail/tables';

export const mail = z
  .object({
    uuid: storedUuid,
    recipient: z.string(),
    subject: z.string(),
    body: z.string().nullable().describe('Null once sent, and when withheld.'),
    is_withheld: z.boolean().describe('Its link opens an account, so only a superAdmin reads it.'),
    status: z.enum(MAIL_STATUSES).describe('`held`: there was no SMTP_URL to send it through.'),
    attempts: z.number(),
    error: z.string().nullable().describe('Why the last attempt failed.'),
    created_at: storedTime,
    sent_at: storedTime.nullable(),
  })
  .meta({ id: 'Mail' });
export type Mail = z.infer<typeof mail>;

export const mailListQuery = z.strictObject({
  ...listFields('created_at', 'recipient'),
  status: z.enum(MAIL_STATUSES).optional(),
});
export type MailListQuery = z.infer<typeof mailListQuery>;
