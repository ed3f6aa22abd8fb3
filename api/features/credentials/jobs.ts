import type { Job } from '../../platform/jobs';
import { storedSettings } from '../../platform/settings/stored';
import { addDays, now } from '../../platform/time';

export const credentialCleanupJob: Job = {
  name: 'credential-cleanup',
  cron: '41 * * * *',
  deadlineSeconds: 900,
  parse: () => undefined,
  async run({ database: { owner } }) {
    await owner.deleteFrom('api_secrets').where('expires_at', '<', addDays(now(), -1)).execute();
    await owner
      .deleteFrom('api_request_logs')
      .where('created_at', '<', addDays(now(), -(await storedSettings(owner)).log_days))
      .execute();
  },
};
