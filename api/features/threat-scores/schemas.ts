import { z } from 'zod';
import { storedTime, storedUuid } from '../../platform/http/fields';
import { severityName } from '../severities/schemas';
import { GRADES } from './formula';

const problem = z.object({
  name: z.string(),
  severity: severityName,
  exploited: z.boolean(),
  risk_type_uuid: storedUuid,
  risk_count: z.number(),
  base_points: z.number(),
});

export const threatScore = z
  .object({
    score: z.number(),
    grade: z.enum(GRADES),
    formula_version: z.number(),
    terms: z.array(problem.extend({ points: z.number() })),
    next_grade: z
      .object({
        grade: z.enum(GRADES),
        score: z.number(),
        fix_count: z.number(),
        fixes: z.array(problem),
      })
      .nullable(),
    history: z.array(z.object({ day: z.string(), score: z.number() })),
    updated_at: storedTime,
  })
  .meta({ id: 'ThreatScore' });
export type ThreatScore = z.infer<typeof threatScore>;
