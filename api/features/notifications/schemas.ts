import { z } from 'zod';
import { flag, storedTime, storedUuid } from '../../platform/http/fields';
import { listFields, listMeta } from '../../platform/http/list';
import { ALERT_KINDS } from '../alerts/alert';
import { SEVERITIES } from '../severities/severity';
import { EMAIL_CHOICES } from './tables';

export const notification = z
  .object({
    uuid: storedUuid,
    company_uuid: storedUuid,
    company_name: z.string(),
    kind: z.enum([...ALERT_KINDS, 'summary']),
    title: z.string().describe('The risk, takedown or supplier, or how many changes there were.'),
    description: z.string(),
    asset: z.string().nullable(),
    severity: z.enum(SEVERITIES).nullable().describe("A summary's is its worst."),
    path: z.string().describe('Its screen, within the web app.'),
    read_at: storedTime.nullable(),
    created_at: storedTime,
  })
  .meta({ id: 'Notification' });
export type Notification = z.infer<typeof notification>;

export const notificationListQuery = z
  .strictObject({ ...listFields('created_at'), unread: flag.optional() })
  .omit({ search: true });
export type NotificationListQuery = z.infer<typeof notificationListQuery>;

export const unreadCount = z.object({ unread_count: z.number() }).meta({ id: 'UnreadCount' });

export const notificationList = z.object({
  data: z.array(notification),
  meta: z.object({
    ...listMeta.shape,
    unread_count: z.number().describe("Of all the caller's notifications, whatever the filter."),
  }),
});

const choice = z.enum(EMAIL_CHOICES);
const choices = {
  critical: choice,
  high: choice,
  medium: choice,
  low: choice,
  informational: choice,
};
export const emailChoices = z.object(choices).meta({ id: 'NotificationSettings' });
export const emailChoicesUpdate = z.strictObject(choices).partial();
export type EmailChoices = z.infer<typeof emailChoices>;

export const companyEmails = z
  .object({
    enabled: z.boolean(),
    can_change: z.boolean().describe("Whether the caller is one of the company's own admins."),
  })
  .meta({ id: 'EmailNotifications' });
export type CompanyEmails = z.infer<typeof companyEmails>;
