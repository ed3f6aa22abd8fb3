import { z } from 'zod';
import { commaList, flag, name, storedTime, storedUuid, uuid } from '../../../platform/http/fields';
import { listFields } from '../../../platform/http/list';
import { companyFields } from '../../companies/selection';

export const breach = z
  .object({
    uuid: storedUuid,
    title: z.string(),
    domain: z.string().nullable(),
    description: z.string().describe('Plain text.'),
    account_count: z.number(),
    data_classes: z.array(z.string()),
    industries: z.array(z.string()).describe('Suggested by the words of its description.'),
    is_verified: z.boolean(),
    is_fabricated: z.boolean(),
    is_spam_list: z.boolean(),
    is_stealer_log: z.boolean(),
    is_demo: z.boolean(),
    breached_at: storedTime.nullable(),
    added_at: storedTime.nullable(),
  })
  .meta({ id: 'Breach' });
export type Breach = z.infer<typeof breach>;

export const REASON_KINDS = ['domain', 'supplier', 'technology', 'industry'] as const;

export const relevantBreach = z
  .object({
    ...breach.shape,
    reasons: z.array(z.object({ kind: z.enum(REASON_KINDS), name: z.string() })),
  })
  .meta({ id: 'RelevantBreach' });
export type RelevantBreach = z.infer<typeof relevantBreach>;

export const breachListQuery = z.strictObject({
  ...listFields('added_at', 'breached_at', 'account_count', 'title'),
  data_classes: commaList(name).optional().describe('Exposed any of these, such as `Passwords`.'),
  verified: flag.optional(),
  stealer_log: flag.optional(),
});
export type BreachListQuery = z.infer<typeof breachListQuery>;

export const relevantBreachListQuery = z.strictObject({
  ...breachListQuery.shape,
  ...companyFields,
  reasons: commaList(z.enum(REASON_KINDS)).optional(),
});
export type RelevantBreachListQuery = z.infer<typeof relevantBreachListQuery>;

export const leakPost = z
  .object({
    uuid: storedUuid,
    victim: z
      .string()
      .describe('As the criminals name it. The post is their claim, and may be false.'),
    group_name: z.string(),
    threat_actor_uuid: storedUuid.nullable(),
    domain: z.string().nullable(),
    country: z.string().nullable(),
    sector: z.string().nullable(),
    description: z.string().describe('It may hold hostile addresses.'),
    is_demo: z.boolean(),
    discovered_at: storedTime,
  })
  .meta({ id: 'LeakPost' });
export type LeakPost = z.infer<typeof leakPost>;

export const leakPostListQuery = z.strictObject({
  ...listFields('discovered_at', 'victim', 'group_name'),
  threat_actor_uuid: uuid.optional(),
  days: z.coerce
    .number()
    .int()
    .min(1)
    .max(36_500)
    .optional()
    .describe('Only from the last so many.'),
});
export type LeakPostListQuery = z.infer<typeof leakPostListQuery>;
