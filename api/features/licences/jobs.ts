import { jobActor, SYSTEM } from '../../platform/access/actor';
import type { Job } from '../../platform/jobs';
import { followLicence } from '../free-licence/following';
import { reviseInventory } from '../inventory/revise';
import { licenceChanged } from './pool';
import { dueForReminder, remind } from './reminders';

const followJob: Job<{ companyUuid: string }> = {
  ...licenceChanged,
  deadlineSeconds: 600,
  async run({ transact }, { companyUuid }) {
    await transact(jobActor(companyUuid), async (scope) => {
      const hasAssets = await scope.db
        .selectFrom('assets')
        .select('uuid')
        .where('company_uuid', '=', companyUuid)
        .limit(1)
        .executeTakeFirst();
      if (hasAssets) await reviseInventory(scope, companyUuid);
      await followLicence(scope, companyUuid);
    });
  },
};

export const reminderJob: Job = {
  name: 'licence-reminders',
  cron: '17 * * * *',
  deadlineSeconds: 900,
  parse: () => undefined,
  async run({ transact, signal }) {
    for (const uuid of await transact(SYSTEM, dueForReminder)) {
      signal.throwIfAborted();
      await transact(SYSTEM, (scope) => remind(scope, uuid));
    }
  },
};

export const LICENCE_JOBS: Job[] = [followJob, reminderJob];
