import { sql } from 'kysely';
import { SYSTEM } from '../../platform/access/actor';
import type { Job, JobContext } from '../../platform/jobs';
import { addDays, now } from '../../platform/time';
import { addressees, mailNotifications, notificationMail } from './mailing';
import type { MailTiming } from './tables';

const KEPT_FOR_DAYS = 90;

/** A transaction for each addressee, so that a failure costs nobody else their mail. */
async function mailAll(
  { transact, settings, signal }: JobContext,
  timing: MailTiming,
): Promise<void> {
  const failures: unknown[] = [];
  for (const addressee of await transact(SYSTEM, (scope) => addressees(scope, timing))) {
    signal.throwIfAborted();
    await transact(SYSTEM, (scope) => mailNotifications(scope, addressee, timing, settings)).catch(
      (error: unknown) => failures.push(error),
    );
  }
  if (failures.length > 0)
    throw new AggregateError(failures, 'Some notifications were not mailed.');
}

const mailJob: Job<object> = {
  ...notificationMail,
  deadlineSeconds: 120,
  run: (context) => mailAll(context, 'immediate'),
};

export const digestJob: Job = {
  name: 'notification-digest',
  cron: '0 7 * * *',
  deadlineSeconds: 1800,
  parse: () => undefined,
  async run(context) {
    await mailAll(context, 'digest');
    // Any whose own job gave up.
    await mailAll(context, 'immediate');
  },
};

export const notificationCleanupJob: Job = {
  name: 'notification-cleanup',
  cron: '37 3 * * *',
  deadlineSeconds: 600,
  parse: () => undefined,
  async run({ database: { owner } }) {
    const oldest = addDays(now(), -KEPT_FOR_DAYS);
    await owner.deleteFrom('notifications').where('created_at', '<', oldest).execute();
    await sql`delete from changes where type = 'notification'
      and not exists (select from notifications where notifications.uuid = changes.uuid)`.execute(
      owner,
    );
  },
};

export const NOTIFICATION_JOBS: Job[] = [mailJob, digestJob, notificationCleanupJob];
