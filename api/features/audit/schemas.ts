import { z } from 'zod';
import { commaList, flag, storedTime, storedUuid, uuid } from '../../platform/http/fields';
import { listFields } from '../../platform/http/list';
import { LOGIN_OUTCOMES } from '../auth/login';
import { companyFields } from '../companies/selection';

const entry = {
  uuid: storedUuid,
  company_uuid: storedUuid.nullable().describe('Null for what concerns the whole installation.'),
  company_name: z.string().nullable(),
  user_uuid: storedUuid.nullable(),
  user_name: z
    .string()
    .nullable()
    .describe('As it was then. Null for the product itself, or a visitor.'),
  ip_address: z.string().nullable().describe("Null for an outsider's."),
  created_at: storedTime,
};

export const auditEntry = z
  .object({
    ...entry,
    event: z.string().describe('Such as `risk.updated`.'),
    description: z.string(),
    subject: z.string().nullable().describe('What it was done to, or the first of them.'),
    subject_count: z.number(),
    details: z.array(z.object({ label: z.string(), value: z.string() })),
    impersonator_name: z.string().nullable().describe('Who was acting as the user.'),
    via_token: z.boolean(),
    request_id: z.string().nullable(),
  })
  .meta({ id: 'AuditEntry' });
export type AuditEntry = z.infer<typeof auditEntry>;

export const loginAudit = z
  .object({
    ...entry,
    email: z.string(),
    outcome: z.enum(LOGIN_OUTCOMES),
    method: z.string().describe('`password`, or a provider of single sign-on.'),
    reason: z.string().nullable(),
    browser: z.string().nullable(),
  })
  .meta({ id: 'LoginAudit' });
export type LoginAudit = z.infer<typeof loginAudit>;

const trailQuery = z.strictObject({
  ...listFields('created_at'),
  ...companyFields,
  user_uuid: uuid.optional(),
  date_from: z.iso.date().optional().describe('The first day, in UTC.'),
  date_to: z.iso.date().optional().describe('The last day, in UTC.'),
});
export type TrailQuery = z.infer<typeof trailQuery>;

export const activityQuery = trailQuery.extend({
  event: commaList(z.string().max(100)).optional(),
  by_people: flag.optional().describe('False for what the product did by itself.'),
});
export type ActivityQuery = z.infer<typeof activityQuery>;

export const loginQuery = trailQuery.extend({
  outcome: commaList(z.enum(LOGIN_OUTCOMES)).optional(),
});
export type LoginQuery = z.infer<typeof loginQuery>;
