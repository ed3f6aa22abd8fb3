import type { Scope } from '../../platform/access/scope';
import { lockKey } from '../../platform/database/database';
import { invalid } from '../../platform/errors';
import { addDays, now } from '../../platform/time';
import { KINDS } from './kinds';
import { periodOfWeek, weekOf } from './periods';
import { getReport } from './queries';
import type { ReportWeek } from './schemas';
import { createReport, sectionsFor } from './service';
import type { StoredReport } from './tables';

/** The last whole weeks, newest first. */
export async function listWeeks(
  { db }: Scope,
  companyUuid: string,
  count: number,
): Promise<ReportWeek[]> {
  const weeks = Array.from({ length: count }, (_, index) =>
    weekOf(addDays(now(), -7 * (index + 1))),
  );
  const reports = await db
    .selectFrom('reports')
    .select(['uuid', 'week'])
    .where('company_uuid', '=', companyUuid)
    .where('week', 'in', weeks)
    .execute();
  return weeks.flatMap((week) => {
    const period = periodOfWeek(week);
    const report = reports.find((row) => row.week === week);
    return period ? { week, ...period, report_uuid: report?.uuid ?? null } : [];
  });
}

/** A week has one report, so asking again gives the same one. */
export async function reportOnWeek(
  scope: Scope,
  companyUuid: string,
  week: string,
): Promise<StoredReport> {
  const period = periodOfWeek(week);
  if (!period) throw invalid('week', `${week.slice(0, 4)} has no week ${week.slice(6)}.`);
  if (period.period_end > now()) throw invalid('week', 'That week is not over yet.');
  const sections = sectionsFor(scope.actor, 'executive', KINDS.executive.sections);
  await lockKey(scope.db, `weekly-report:${companyUuid}`);
  const existing = await scope.db
    .selectFrom('reports')
    .select('uuid')
    .where('company_uuid', '=', companyUuid)
    .where('week', '=', week)
    .executeTakeFirst();
  if (existing) return getReport(scope, existing.uuid);
  return createReport(scope, {
    company_uuid: companyUuid,
    type: 'executive',
    title: `Weekly report, week ${Number(week.slice(6))} of ${week.slice(0, 4)}`,
    sections,
    week,
    ...period,
  });
}
