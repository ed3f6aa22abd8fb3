import type { Context } from '../../context';
import { upper } from '../../conversions';
import type { Resolvers } from '../../generated/resolvers';
import type { BatchResult } from '../../loaders';
import type { ThreatScoreModel } from '../../models';
import { riskTypeOf } from '../risk-types/resolvers';

const SCORES = '/v1/batches/company-threat-scores';

/** A company's row has its score and grade. The rest takes a call, made only when asked for. */
async function explain(
  score: ThreatScoreModel,
  { loaders }: Context,
): Promise<NonNullable<BatchResult<typeof SCORES>>> {
  const explained = await loaders.forParent(SCORES, score.companyUuid, {});
  if (!explained) throw new Error('A rated company has no explanation of its score.');
  return explained;
}

export const threatScoreResolvers: Resolvers = {
  Company: {
    threatScore: ({ uuid, threat_score: value, graded_threat_score: graded }) =>
      value === null || graded === null ? null : { ...graded, companyUuid: uuid, value },
  },
  ThreatScore: {
    grade: (score) => score.score,
    severityCounts: (score) => score.breakdown.severity,
    terms: async (score, _args, context) => (await explain(score, context)).terms,
    async nextGrade(score, _args, context) {
      const { next_grade: next, terms } = await explain(score, context);
      // The fixes are the first terms.
      return (
        next && {
          grade: next.grade,
          value: next.score,
          fixCount: next.fix_count,
          fixes: terms.slice(0, next.fixes.length),
        }
      );
    },
    history: async (score, _args, context) =>
      (await explain(score, context)).history.map(({ day, score: value }) => ({ day, value })),
    formulaVersion: async (score, _args, context) =>
      (await explain(score, context)).formula_version,
  },
  ThreatScoreTerm: {
    basePoints: (term) => term.base_points,
    severity: (term) => upper(term.severity),
    riskCount: (term) => term.risk_count,
    type: riskTypeOf,
  },
};
