import { sql } from 'kysely';
import { z } from 'zod';
import type { Actor } from '../../platform/access/actor';
import type { JobName, Scope } from '../../platform/access/scope';
import { audit } from '../../platform/audit';
import { json } from '../../platform/database/database';
import { forbidden, found, invalid } from '../../platform/errors';
import { addDays, dayOf, now } from '../../platform/time';
import { takeSnapshot } from './freezing';
import { KINDS, readableSections, type ReportType, type SectionKey } from './kinds';
import { lastWholeWeek, periodOfDays, type Period } from './periods';
import { getReport, requirePaidCompany } from './queries';
import type { ReportOutline } from './schemas';
import type { StoredReport } from './tables';

const USUAL_DAYS = 30;

export const reportPrint: JobName<{ uuid: string }> = {
  name: 'report-print',
  parse: (data) => z.object({ uuid: z.string() }).parse(data),
};

type Plan = Period & Pick<StoredReport, 'company_uuid' | 'type' | 'title' | 'sections'>;
type Extras = Pick<StoredReport, 'commentary' | 'week' | 'schedule_uuid' | 'awaits_delivery'>;

/** In their type's order. Unless some are asked for, all that the actor may read. */
export function sectionsFor(actor: Actor, type: ReportType, asked?: SectionKey[]): SectionKey[] {
  const { title, sections } = KINDS[type];
  const stray = asked?.find((key) => !sections.includes(key));
  if (stray) throw invalid('sections', `${title}s have no section "${stray}".`);
  const readable = readableSections(actor);
  const chosen = sections.filter((key) => (asked ?? readable).includes(key));
  if (chosen.length === 0 || chosen.some((key) => !readable.includes(key)))
    throw forbidden('Your role may not read what this report would hold.');
  return chosen;
}

export async function planReport(scope: Scope, outline: ReportOutline): Promise<Plan> {
  const { type, title = KINDS[type].title } = outline;
  const companyUuid = await requirePaidCompany(scope, outline.company_uuid);
  const today = dayOf(now());
  // East of Greenwich, today may be UTC's tomorrow.
  if (outline.date_to && outline.date_to > dayOf(addDays(today, 1)))
    throw invalid('date_to', 'The period cannot end in the future.');
  const last = outline.date_to ?? today;
  const first = outline.date_from ?? dayOf(addDays(last, 1 - USUAL_DAYS));
  if (first > last) throw invalid('date_from', 'The period cannot begin after it ends.');
  const sections = sectionsFor(scope.actor, type, outline.sections);
  return { company_uuid: companyUuid, type, title, sections, ...periodOfDays(first, last) };
}

function auditReport(scope: Scope, action: string, report: StoredReport): Promise<void> {
  return audit(scope, {
    companyUuid: report.company_uuid,
    action,
    subjectUuids: [report.uuid],
    changes: { name: report.title, type: report.type },
  });
}

/** Freezes the figures now. A job makes the PDF. */
export async function createReport(
  scope: Scope,
  plan: Plan & Partial<Extras>,
): Promise<StoredReport> {
  const { snapshot, personUuids } = await takeSnapshot(scope, plan);
  const report = await scope.db
    .insertInto('reports')
    .values({
      commentary: '',
      ...plan,
      person_uuids: personUuids,
      creator_uuid: scope.actor.userUuid,
    })
    .returningAll()
    .executeTakeFirstOrThrow();
  await scope.db
    .insertInto('report_contents')
    .values({
      report_uuid: report.uuid,
      company_uuid: report.company_uuid,
      snapshot: json(snapshot),
    })
    .execute();
  await scope.enqueue(reportPrint, { uuid: report.uuid });
  await auditReport(scope, 'report.created', report);
  return report;
}

/** The PDF is made again, from the same snapshot. */
export async function updateReport(
  scope: Scope,
  uuid: string,
  changes: Partial<Pick<StoredReport, 'title' | 'commentary'>>,
): Promise<StoredReport> {
  const updated = await scope.db
    .updateTable('reports')
    .set({ ...changes, status: 'queued', revision: sql`revision + 1` })
    .where('uuid', '=', (await getReport(scope, uuid)).uuid)
    .returningAll()
    .executeTakeFirst();
  const report = found(updated, 'Report');
  await scope.enqueue(reportPrint, { uuid });
  await auditReport(scope, 'report.updated', report);
  return report;
}

export async function deleteReport(scope: Scope, uuid: string): Promise<void> {
  const report = await getReport(scope, uuid);
  if (report.week === lastWholeWeek(now()))
    throw invalid('uuid', "Last week's report cannot be deleted, as it would be made again.");
  await scope.db.deleteFrom('reports').where('uuid', '=', uuid).execute();
  await auditReport(scope, 'report.deleted', report);
}
