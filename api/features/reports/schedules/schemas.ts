import { z } from 'zod';
import { email, storedTime, storedUuid } from '../../../platform/http/fields';
import { listFields } from '../../../platform/http/list';
import { companyFields } from '../../companies/selection';
import { reportType } from '../schemas';
import { RUN_RESULTS } from '../tables';
import { FREQUENCIES, isTimeZone } from './recurrence';

const MAX_RECIPIENTS = 20;

export const schedule = z
  .object({
    uuid: storedUuid,
    company_uuid: storedUuid,
    type: reportType,
    frequency: z.enum(FREQUENCIES),
    day: z.number().nullable(),
    time: z.string(),
    time_zone: z.string(),
    recipients: z.array(z.string()),
    enabled: z.boolean(),
    owner_uuid: storedUuid.nullable().describe('Whoever saved it last. It runs with their rights.'),
    next_run_at: storedTime.nullable(),
    last_run_at: storedTime.nullable(),
    last_result: z.enum(RUN_RESULTS).nullable(),
    last_note: z.string().nullable(),
    created_at: storedTime,
  })
  .meta({ id: 'ReportSchedule' });

export const scheduleListQuery = z.strictObject({ ...listFields('created_at'), ...companyFields });
export type ScheduleListQuery = z.infer<typeof scheduleListQuery>;

export const scheduleFields = z.strictObject({
  type: reportType,
  frequency: z.enum(FREQUENCIES),
  day: z
    .number()
    .int()
    .min(1)
    .max(31)
    .nullish()
    .describe('Of the week, with Monday as 1, or of the month. A shorter month uses its last.'),
  time: z.string().regex(/^([01]\d|2[0-3]):[0-5]\d$/, 'A time is written like 08:30.'),
  time_zone: z.string().max(64).refine(isTimeZone, 'A time zone is written like Europe/London.'),
  recipients: z
    .array(email)
    .min(1, 'Add at least one recipient.')
    .max(MAX_RECIPIENTS, `A report goes to at most ${MAX_RECIPIENTS} recipients.`),
  enabled: z.boolean().optional(),
});
export type ScheduleFields = z.infer<typeof scheduleFields>;
