import { z } from 'zod';
import { name, storedTime, storedUuid, uuid } from '../../platform/http/fields';
import { listFields } from '../../platform/http/list';
import { CHECK_TYPES } from '../risks/tables';

export const runStatus = z.enum(['Running', 'Waiting', 'Disabled']);

export const checkDescription = z.string().trim().min(1, 'Description is required.').max(2000);

export function wholeNumber(label: string, max: number): z.ZodNumber {
  const error = `${label} must be a whole number from 1 to ${max.toLocaleString('en')}.`;
  return z.number({ error }).int({ error }).min(1, { error }).max(max, { error });
}

const checkResult = z.enum([
  'clean',
  'at_risk',
  'complete',
  'partial',
  'failed',
  'never_run',
  'nothing_to_check',
  'not_configured',
  'turned_off',
  'needs_upgrade',
]);
export type CheckResult = z.infer<typeof checkResult>;

export const check = z
  .object({
    uuid: storedUuid,
    key: z.string(),
    name: z.string(),
    description: z.string(),
    type: z.enum(CHECK_TYPES),
    frequency: z.number().describe('Days between runs.'),
    max_targets_per_run: z.number(),
    is_pro: z.boolean(),
    enabled: z.boolean(),
    visible_to_customers: z.boolean(),
    job_class: z.string().describe('What runs it.'),
    plugin_uuids: z.array(storedUuid),
    sources: z
      .array(z.object({ name: z.string(), enabled: z.boolean() }))
      .describe('The outside services that it asks. Customers see those that are visible to them.'),
    company_uuid: storedUuid
      .nullable()
      .describe('Whom the fields below are about. Null, for staff, is every company.'),
    status: runStatus,
    last_checked_at: storedTime.nullable(),
    next_check_at: storedTime.nullable(),
    result: checkResult.nullable(),
    note: z.string().nullable().describe('Why it did not run, or what it left out.'),
    open_risks_count: z.number().nullable().describe('Null for a check that keeps no such count.'),
  })
  .meta({ id: 'Check' });
export type CheckView = z.infer<typeof check>;

export const checkCompany = {
  company_uuid: uuid.optional().describe("Left out: a customer's own company; for staff, all."),
};
export const checkListQuery = z.strictObject({
  ...listFields('position', 'name', 'frequency'),
  ...checkCompany,
});
export type CheckListQuery = z.infer<typeof checkListQuery>;

export const checkChanges = z
  .strictObject({
    uuid,
    name,
    description: checkDescription,
    type: z.enum(CHECK_TYPES),
    frequency: wholeNumber('Frequency', 365),
    max_targets_per_run: wholeNumber('Max targets per run', 1_000_000),
    is_pro: z.boolean(),
    enabled: z.boolean(),
    visible_to_customers: z.boolean(),
  })
  .partial();
export type CheckChanges = z.infer<typeof checkChanges>;
