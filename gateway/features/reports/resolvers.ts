import { connection } from '../../connection';
import { lowerEach, upper, withoutNulls } from '../../conversions';
import type { Resolvers } from '../../generated/resolvers';
import { idOf } from '../../ids';
import { orNull } from '../../upstream';
import { chosenCompany, companyOf } from '../companies/references';
import { reportMutations } from './mutations';

function toned<Part extends object, Tone extends string>(
  part: Part & { tone?: Tone },
): Omit<Part, 'tone'> & { tone: Uppercase<Tone> | null } {
  return { ...part, tone: part.tone ? upper(part.tone) : null };
}

export const reportResolvers: Resolvers = {
  Company: {
    async reportWeeks({ uuid }, _, { api }) {
      const query = { company_uuid: uuid };
      return (await orNull(api.get('/v1/report/weeks', { query }), 403))?.data ?? null;
    },
  },
  Query: {
    async reports(_, args, context) {
      const companyUuid = await chosenCompany(args.filter ?? {}, context);
      if (companyUuid === null) return null;
      const { types, statuses, search } = withoutNulls(args.filter ?? {});
      const filter = {
        company_uuid: companyUuid,
        type: lowerEach(types),
        status: lowerEach(statuses),
        search,
      };
      return connection(args, filter, (query) =>
        orNull(context.api.get('/v1/report', { query }), 403),
      );
    },
    report: (_, { uuid }, { loaders }) => loaders.byUuid('/v1/report', uuid),
    async reportSchedules(_, args, context) {
      const companyUuid = await chosenCompany(args, context);
      if (companyUuid === null) return null;
      return connection(args, { company_uuid: companyUuid }, (query) =>
        orNull(context.api.get('/v1/report/schedule', { query }), 403),
      );
    },
  },
  Mutation: reportMutations,
  Report: {
    id: idOf('Report'),
    company: companyOf,
    type: (report) => upper(report.type),
    periodStart: (report) => report.period_start,
    periodEnd: (report) => report.period_end,
    sections: ({ uuid }, _args, { loaders }) =>
      loaders.forParent('/v1/batches/report-previews', uuid, {}),
    status: (report) => upper(report.status),
    downloadUrl: ({ uuid, status }) => (status === 'ready' ? `/v1/report/${uuid}/download` : null),
    pageCount: (report) => report.page_count,
    creator: (report, _args, { loaders }) =>
      orNull(loaders.byUuid('/v1/users', report.creator_uuid), 403),
    isScheduled: (report) => report.schedule_uuid !== null,
    createdAt: (report) => report.created_at,
  },
  ReportSection: {
    key: (section) => upper(section.key),
    figures: (section) => section.figures.map(toned),
    trend: (section) => section.trend.map(({ day, score }) => ({ day, value: score })),
    bars: (section) => section.bars.map(toned),
    table: ({ table }) =>
      table && {
        headers: table.columns.map(({ header }) => header),
        rows: table.rows.map((row) => ({ cells: row.map(toned) })),
        rowCount: table.total,
      },
  },
  ReportWeek: {
    periodStart: (week) => week.period_start,
    periodEnd: (week) => week.period_end,
    report: (week, _args, { loaders }) => loaders.byUuid('/v1/report', week.report_uuid),
  },
  ReportSchedule: {
    id: idOf('ReportSchedule'),
    company: companyOf,
    type: (schedule) => upper(schedule.type),
    frequency: (schedule) => upper(schedule.frequency),
    timeZone: (schedule) => schedule.time_zone,
    isEnabled: (schedule) => schedule.enabled,
    nextRunAt: (schedule) => schedule.next_run_at,
    lastRunAt: (schedule) => schedule.last_run_at,
    lastResult: ({ last_result: result }) => result && upper(result),
    lastNote: (schedule) => schedule.last_note,
    createdAt: (schedule) => schedule.created_at,
  },
};
