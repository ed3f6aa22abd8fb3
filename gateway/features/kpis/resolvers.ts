import type { Context } from '../../context';
import { upper, withoutNulls } from '../../conversions';
import type { KpiReport, QueryKpisArgs, Resolvers } from '../../generated/resolvers';
import { forWholeService } from '../dashboard/whole-service';

async function kpis(_: unknown, args: QueryKpisArgs, { api }: Context): Promise<KpiReport> {
  const { from, to, withDemo } = withoutNulls(args);
  const report = await api.get('/v1/kpis', { query: { from, to, with_demo: withDemo } });
  return {
    ...report.period,
    withDemo: report.with_demo,
    measures: report.data.map(({ unit, better, ...measure }) => ({
      ...measure,
      unit: upper(unit),
      isMoreBetter: better && better === 'up',
    })),
  };
}

export const kpiResolvers: Resolvers = {
  Query: { kpis },
  Workspace: { kpis: forWholeService(kpis) },
};
