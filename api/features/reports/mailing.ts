import type { Scope } from '../../platform/access/scope';
import { audit } from '../../platform/audit';
import { isAnyOf } from '../../platform/database/database';
import { ApiError } from '../../platform/errors';
import { render } from '../../platform/mail/letter';
import { queueMail } from '../../platform/mail/queue';
import { letterheadOf } from '../organisations/branding';
import { fileNameOf } from './pdf';
import { describePeriod } from './periods';
import { getPdf, getReport, mailingStanding } from './queries';
import { allowedRecipients } from './schedules/readers';
import type { Snapshot } from './snapshot';
import type { StoredReport } from './tables';

/** Encoded, this stays under the 10 MB at which many mail servers refuse a message. */
const MAX_ATTACHED_BYTES = 7 * 1024 * 1024;

interface Mailing {
  recipients: readonly string[];
  /** Says why they get it. */
  footnote: string;
  origin?: string;
}

/** Queues a mail for each recipient. Gives whether the PDF was small enough to go with it. */
export async function mailReport(
  scope: Scope,
  report: StoredReport & { snapshot: Snapshot },
  pdf: Buffer,
  { recipients, footnote, origin }: Mailing,
): Promise<boolean> {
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
    footnote,
  });
  const attachment = fits ? { name: fileNameOf(report), content: pdf } : undefined;
  for (const to of recipients)
    await queueMail(scope, { ...letter, to, attachment, aboutUuid: report.company_uuid });
  return fits;
}

/** Mails a report that is ready, once, to those of the recipients who may have it. */
export async function sendReport(
  scope: Scope,
  uuid: string,
  addresses: readonly string[],
  origin?: string,
): Promise<{ queued_count: number; left_out_count: number; is_attached: boolean }> {
  const report = await getReport(scope, uuid);
  const pdf = await getPdf(scope, report);
  const { snapshot } = await scope.db
    .selectFrom('report_contents')
    .select('snapshot')
    .where('report_uuid', '=', uuid)
    .executeTakeFirstOrThrow();
  const standing = await mailingStanding(scope, report.company_uuid);
  if ('obstacle' in standing) throw new ApiError(409, 'CONFLICT', standing.obstacle);
  if (standing.isDemo)
    throw new ApiError(422, 'DEMO_COMPANY', 'A demo company is never mailed. Download the PDF.');
  const asked = [...new Set(addresses)];
  const recipients = await allowedRecipients(
    scope,
    { recipients: asked, account_addresses: [] },
    report,
  );
  const isAttached = await mailReport(scope, { ...report, snapshot }, pdf, {
    recipients,
    footnote: `Somebody who works on the security of ${snapshot.company_name} sent you this report.`,
    origin,
  });
  await audit(scope, {
    companyUuid: report.company_uuid,
    action: 'report.sent',
    subjectUuids: [uuid],
    changes: { name: report.title, asked_for: asked },
  });
  // Only the users whom the caller knows, or the reply would tell who has an account in another tenant.
  const known = await scope.db
    .selectFrom('users')
    .select('email')
    .where(isAnyOf('email', asked))
    .execute();
  const leftOut = known.filter(({ email }) => !recipients.includes(email)).length;
  return { queued_count: asked.length - leftOut, left_out_count: leftOut, is_attached: isAttached };
}
