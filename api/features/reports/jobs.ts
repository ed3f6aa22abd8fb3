import { sql } from 'kysely';
import { SYSTEM } from '../../platform/access/actor';
import type { Scope } from '../../platform/access/scope';
import type { Job, JobContext } from '../../platform/jobs';
import { now } from '../../platform/time';
import { IS_WATCHED } from '../companies/watched';
import { lastWholeWeek } from './periods';
import { printQueued } from './printing';
import { recordRun, runIfDue } from './schedules/runs';
import { reportPrint } from './service';
import { reportOnWeek } from './weeks';

async function giveUp(scope: Scope, uuid: string): Promise<void> {
  const report = await scope.db
    .updateTable('reports')
    .set({ status: 'failed' })
    .where('uuid', '=', uuid)
    .where('status', '=', 'queued')
    .returning(['schedule_uuid', 'awaits_delivery'])
    .executeTakeFirst();
  if (report?.schedule_uuid && report.awaits_delivery)
    await recordRun(scope, report.schedule_uuid, 'failed', 'The PDF could not be made.');
}

const printJob: Job<{ uuid: string }> = {
  ...reportPrint,
  deadlineSeconds: 600,
  async run({ transact, settings, isLastAttempt }, { uuid }) {
    try {
      await printQueued((work) => transact(SYSTEM, work), uuid, settings.publicUrl);
    } catch (error) {
      if (isLastAttempt) await transact(SYSTEM, (scope) => giveUp(scope, uuid));
      throw error;
    }
  },
};

/** Each in a transaction of its own. One that fails is still due next time, and holds up no other. */
async function forEachDue(
  { transact, signal, log }: JobContext,
  findDue: (scope: Scope) => Promise<{ uuid: string }[]>,
  work: (scope: Scope, uuid: string) => Promise<unknown>,
): Promise<void> {
  for (const { uuid } of await transact(SYSTEM, findDue)) {
    signal.throwIfAborted();
    await transact(SYSTEM, (scope) => work(scope, uuid)).catch((error: unknown) =>
      log.error({ err: error, uuid }, 'A report that was due could not be made'),
    );
  }
}

export const reportScheduleJob: Job = {
  name: 'report-schedules',
  cron: '* * * * *',
  deadlineSeconds: 1800,
  parse: () => undefined,
  run: (context) =>
    forEachDue(
      context,
      ({ db }) =>
        db
          .selectFrom('report_schedules')
          .select('uuid')
          .where('next_run_at', '<=', now())
          .execute(),
      runIfDue,
    ),
};

/** Daily, so that a server that was off on Monday catches up. */
export const weeklyReportJob: Job = {
  name: 'weekly-reports',
  cron: '20 0 * * *',
  deadlineSeconds: 3600,
  parse: () => undefined,
  run(context) {
    const week = lastWholeWeek(now());
    return forEachDue(
      context,
      ({ db }) =>
        db
          .selectFrom('companies')
          .select('uuid')
          .where(IS_WATCHED)
          .where('licence_tier', '<>', 'free')
          .where(
            sql<boolean>`created_at < date_trunc('week', now(), 'UTC')
              and exists (select from threat_scores where company_uuid = companies.uuid)
              and not exists (select from reports where company_uuid = companies.uuid and week = ${week})`,
          )
          .execute(),
      (scope, uuid) => reportOnWeek(scope, uuid, week),
    );
  },
};

export const REPORT_JOBS: Job[] = [printJob, reportScheduleJob, weeklyReportJob];
