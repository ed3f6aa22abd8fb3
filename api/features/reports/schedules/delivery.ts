import type { Scope } from '../../../platform/access/scope';
import { counted } from '../../../platform/wording';
import { mailReport } from '../mailing';
import type { Snapshot } from '../snapshot';
import type { StoredReport } from '../tables';
import { allowedRecipients } from './readers';
import { clearanceOf, recordRun } from './runs';

/** Mails a scheduled report to those who may have it at this moment. */
export async function deliver(
  scope: Scope,
  report: StoredReport & { snapshot: Snapshot },
  pdf: Buffer,
  origin?: string,
): Promise<void> {
  const schedule = await scope.db
    .selectFrom('report_schedules')
    .selectAll()
    .where('uuid', '=', report.schedule_uuid)
    .executeTakeFirst();
  if (!schedule) return;
  const clearance = await clearanceOf(scope, schedule);
  if ('obstacle' in clearance)
    return recordRun(scope, schedule.uuid, 'skipped', clearance.obstacle);
  if (clearance.isDemo)
    return recordRun(
      scope,
      schedule.uuid,
      'skipped',
      'The report was made, but a demo company is never mailed.',
    );

  const allowed = await allowedRecipients(scope, schedule, report);
  const fits = await mailReport(scope, report, pdf, {
    recipients: allowed,
    footnote: `You are on a ${schedule.frequency} schedule of ${report.snapshot.company_name}. Its administrators can take you off it.`,
    origin,
  });

  const left = schedule.recipients.length - allowed.length;
  const note = [
    `Queued for ${counted(allowed.length, 'recipient')}.`,
    left > 0 && `${left} left out, who may not read it.`,
    !fits && 'The PDF was too large to attach.',
  ];
  const result = allowed.length > 0 ? 'mailed' : 'skipped';
  return recordRun(scope, schedule.uuid, result, note.filter(Boolean).join(' '));
}
