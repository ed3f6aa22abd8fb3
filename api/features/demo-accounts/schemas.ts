import { z } from 'zod';
import { name, storedTime, storedUuid } from '../../platform/http/fields';
import { tier } from '../licences/schemas';

const counts = z
  .object({
    companies: z.number(),
    domains: z.number(),
    users: z.number(),
    people: z.number(),
    risks: z.number(),
  })
  .meta({ id: 'DemoCounts' });
export type Counts = z.infer<typeof counts>;

export const demoUpload = z
  .object({ file_name: z.string(), company_names: z.array(z.string()), counts })
  .meta({ id: 'DemoUpload' });
export type DemoUpload = z.infer<typeof demoUpload>;

export const demoLogins = z
  .object({ emails: z.array(z.string()), password: z.string().describe('Shown only this once.') })
  .meta({ id: 'DemoLogins' });
export type DemoLogins = z.infer<typeof demoLogins>;

export const demoSeeding = z.object({
  created: counts,
  logins: demoLogins.nullable().describe('Null when no user was added.'),
});
export type DemoSeeding = z.infer<typeof demoSeeding>;

export const demoTask = z
  .object({
    uuid: storedUuid,
    action: z.enum(['reset', 'remove']),
    subject: z.string(),
    status: z.enum(['running', 'complete', 'failed']),
    error: z.string().nullable(),
    created_at: storedTime,
  })
  .meta({ id: 'DemoTask' });
export type DemoTask = z.infer<typeof demoTask>;

const demoAccount = z
  .object({
    uuid: storedUuid.describe("The company's."),
    name: z.string(),
    license: tier,
    is_archived: z.boolean(),
    is_standard: z.boolean().describe('Part of the standard demo, which is reset as a whole.'),
    logins: z.array(z.object({ email: z.string(), roles: z.array(z.string()) })),
  })
  .meta({ id: 'DemoAccount' });
export type DemoAccount = z.infer<typeof demoAccount>;

export const demoOverview = z
  .object({
    accounts: z.array(demoAccount),
    staff_emails: z.array(z.string()).describe('Demo logins that reach every company.'),
    upload: demoUpload.nullable().describe("The caller's, until it is run."),
    latest_task: demoTask.nullable(),
  })
  .meta({ id: 'DemoOverview' });

export const newAccount = z.object({ name, license: tier.optional() });
