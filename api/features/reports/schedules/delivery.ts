import type { Scope } from '../../../platform/access/scope';
import { render } from '../../../platform/mail/letter';
import { queueMail } from '../../../platform/mail/queue';
import { counted } from '../../../platform/wording';
import { letterheadOf } from '../../organisations/branding';
import { fileNameOf } from '../pdf';
import { describePeriod } from '../periods';
import type { Snapshot } from '../snapshot';
import type { StoredReport } from '../tables';
import { allowedRecipients } from './readers';
import { clearanceOf, recordRun } from './runs';

/** Encoded, this stays under the 10 MB at which many mail servers refuse a message. */
const MAX_ATTACHED_BYTES = 7 * 1024 * 1024;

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

  const { company_name: company, sections } = report.snapshot;
  const fits = pdf.length <= MAX_ATTACHED_BYTES;
  const path = `/company/${report.company_uuid}/reports/${report.uuid}`;
  const letter = render({
    letterhead: await letterheadOf(scope, report.company_uuid),
    subject: `${report.title} for ${company}`,
    paragraphs: [
      `This report covers ${describePeriod(report)}.`,
      ...sections.filter(({ key }) => key === 'score').map(({ summary }) => summary),
      fits ? 'The PDF is attached.' : 'The PDF is too large to attach. Log in to download it.',
    ],
    action: origin ? { label: 'Open the report', url: origin + path } : undefined,
    footnote: `You are on a ${schedule.frequency} schedule of ${company}. Its administrators can take you off it.`,
  });
  const attachment = fits ? { name: fileNameOf(report), content: pdf } : undefined;
  const allowed = await allowedRecipients(scope, schedule, report);
  for (const to of allowed)
    await queueMail(scope, { ...letter, to, attachment, aboutUuid: report.company_uuid });

  const left = schedule.recipients.length - allowed.length;
  const note = [
    `Queued for ${counted(allowed.length, 'recipient')}.`,
    left > 0 && `${left} left out, who may not read it.`,
    !fits && 'The PDF was too large to attach.',
  ];
  const result = allowed.length > 0 ? 'mailed' : 'skipped';
  return recordRun(scope, schedule.uuid, result, note.filter(Boolean).join(' '));
}
