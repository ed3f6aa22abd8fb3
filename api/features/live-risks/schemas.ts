import { z } from 'zod';
import { storedTime, storedUuid } from '../../platform/http/fields';
import { SEVERITIES } from '../severities/severity';
import { GRADES } from '../threat-scores/formula';

const liveReport = z.object({
  checks: z.array(
    z.object({
      key: z.string(),
      name: z.string(),
      status: z.enum(['running', 'completed', 'failed', 'skipped']),
      notes: z.array(z.string()).describe('The first few reasons why it failed or was skipped.'),
    }),
  ),
  assets: z.array(z.object({ type: z.string(), value: z.string() })),
  risks: z.array(
    z.object({
      key: z.string(),
      name: z.string(),
      severity: z.enum(SEVERITIES),
      asset: z.string(),
      evidence: z.string(),
      description: z.string(),
      solution: z.string(),
    }),
  ),
  rating: z
    .object({ score: z.number(), grade: z.enum(GRADES) })
    .nullable()
    .describe(
      'The threat score of these risks. Null until the end, and if no risk could be checked.',
    ),
});
export type LiveReport = z.infer<typeof liveReport>;

export const liveSearch = liveReport
  .extend({
    uuid: storedUuid,
    domain: z.string(),
    status: z.enum(['running', 'completed', 'failed']),
    error: z.string().nullable(),
    created_at: storedTime,
    finished_at: storedTime.nullable(),
  })
  .meta({ id: 'LiveSearch' });
export type LiveSearch = z.infer<typeof liveSearch>;
