import { z } from 'zod';
import { storedTime, storedUuid } from '../../platform/http/fields';
import { listFields } from '../../platform/http/list';

export const jobBacklog = z
  .object({
    name: z.string(),
    waiting: z.number().describe('Those that wait for another attempt too.'),
    running: z.number(),
    failed: z.number(),
    completed: z.number().describe('In about the last 12 hours.'),
    waiting_since: storedTime.nullable().describe('Of the one that has been due for longest.'),
  })
  .meta({ id: 'JobBacklog' });
export type JobBacklog = z.infer<typeof jobBacklog>;

export const failedJob = z
  .object({
    uuid: storedUuid,
    name: z.string(),
    company_uuid: storedUuid.nullable(),
    attempts: z.number(),
    error: z.string().describe('Without anything that could be secret or private.'),
    retry_obstacle: z
      .string()
      .nullable()
      .describe('Why it cannot be retried, and what to do instead.'),
    failed_at: storedTime,
  })
  .meta({ id: 'FailedJob' });
export type FailedJob = z.infer<typeof failedJob>;

export const failedJobListQuery = z.strictObject(listFields('failed_at'));
export type FailedJobListQuery = z.infer<typeof failedJobListQuery>;
