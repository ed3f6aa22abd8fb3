import { sql, type RawBuilder } from 'kysely';
import { SYSTEM } from '../../platform/access/actor';
import type { JobName } from '../../platform/access/scope';
import type { Job, JobContext } from '../../platform/jobs';
import { storedSettings } from '../../platform/settings/stored';
import { addDays, now } from '../../platform/time';
import { deliverDue, IS_IDLE } from './delivering';
import { deliver } from './queue';
import { followTickets } from './tickets';

const deliverJob: Job<{ uuid: string }> = {
  ...deliver,
  concurrency: 4,
  deadlineSeconds: 180,
  run: (context, { uuid }) => deliverDue(context, uuid),
};

const followJob: Job<{ uuid: string }> = {
  ...deliver,
  name: 'integration-follow-tickets',
  concurrency: 2,
  deadlineSeconds: 540,
  run: (context, { uuid }) => followTickets(context, uuid),
};

function queueEach(
  { transact }: JobContext,
  job: JobName<{ uuid: string }>,
  condition: RawBuilder<boolean>,
): Promise<void> {
  return transact(SYSTEM, async (scope) => {
    const due = await scope.db
      .selectFrom('integrations')
      .select('uuid')
      .where(IS_IDLE)
      .where(condition)
      .execute();
    for (const { uuid } of due) await scope.enqueue(job, { uuid });
  });
}

/** Takes up the retries that are due, and what a dead worker left. */
export const retryScheduleJob: Job = {
  name: 'integration-retries',
  cron: '* * * * *',
  deadlineSeconds: 60,
  parse: () => undefined,
  run: (context) =>
    queueEach(
      context,
      deliver,
      sql`uuid in (select integration_uuid from integration_deliveries
        where status = 'queued' and next_attempt_at <= now())`,
    ),
};

export const ticketScheduleJob: Job = {
  name: 'integration-ticket-schedule',
  cron: '*/10 * * * *',
  deadlineSeconds: 60,
  parse: () => undefined,
  run: (context) =>
    queueEach(
      context,
      followJob,
      sql`enabled and uuid in (select integration_uuid from risk_tickets)`,
    ),
};

const logPurgeJob: Job = {
  name: 'integration-log-purge',
  cron: '37 3 * * *',
  deadlineSeconds: 300,
  parse: () => undefined,
  async run({ transact }) {
    await transact(SYSTEM, async ({ db }) =>
      db
        .deleteFrom('integration_deliveries')
        .where('status', '<>', 'queued')
        .where('created_at', '<', addDays(now(), -(await storedSettings(db)).log_days))
        .execute(),
    );
  },
};

export const INTEGRATION_JOBS: Job[] = [
  deliverJob,
  followJob,
  logPurgeJob,
  retryScheduleJob,
  ticketScheduleJob,
];
