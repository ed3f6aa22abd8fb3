import { SYSTEM } from '../../platform/access/actor';
import type { Job } from '../../platform/jobs';
import { now } from '../../platform/time';
import { mailResetLink, resetRequest, type ResetRequest } from './password-resets';

const EXPIRING = ['sessions', 'login_attempts', 'account_links', 'spent_captchas'] as const;

const sessionCleanupJob: Job = {
  name: 'session-cleanup',
  cron: '23 3 * * *',
  deadlineSeconds: 300,
  parse: () => undefined,
  async run({ database: { owner } }) {
    for (const table of EXPIRING)
      await owner.deleteFrom(table).where('expires_at', '<', now()).execute();
  },
};

const resetRequestJob: Job<ResetRequest> = {
  ...resetRequest,
  deadlineSeconds: 60,
  run: ({ transact }, request) => transact(SYSTEM, (scope) => mailResetLink(scope, request)),
};

export const AUTH_JOBS: Job[] = [sessionCleanupJob, resetRequestJob];
