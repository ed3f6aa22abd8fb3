import { SYSTEM } from '../../platform/access/actor';
import { alertDispatch } from '../../platform/events';
import type { Job } from '../../platform/jobs';
import { companiesWithNews, dispatchAlerts } from './dispatch';
import { announceOverdue } from './overdue';

const dispatchJob: Job<{ uuid: string }> = {
  ...alertDispatch,
  deadlineSeconds: 600,
  // So that one company's large batch keeps no other waiting.
  concurrency: 2,
  run: ({ transact }, { uuid }) => transact(SYSTEM, (scope) => dispatchAlerts(scope, uuid)),
};

/** For what a killed worker had in hand, and what was held for a scan that failed. */
export const alertSweepJob: Job = {
  name: 'alert-sweep',
  cron: '* * * * *',
  deadlineSeconds: 60,
  parse: () => undefined,
  run: ({ transact }) =>
    transact(SYSTEM, async (scope) => {
      for (const uuid of await companiesWithNews(scope)) await scope.enqueue(dispatchJob, { uuid });
    }),
};

const overdueJob: Job = {
  name: 'risk-overdue',
  cron: '*/10 * * * *',
  deadlineSeconds: 540,
  parse: () => undefined,
  run: ({ transact }) => transact(SYSTEM, announceOverdue),
};

export const ALERT_JOBS: Job[] = [dispatchJob, alertSweepJob, overdueJob];
