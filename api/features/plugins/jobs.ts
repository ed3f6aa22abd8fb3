import { SYSTEM } from '../../platform/access/actor';
import type { Job } from '../../platform/jobs';
import { storedSettings } from '../../platform/settings/stored';
import { addDays, dayOf, now } from '../../platform/time';

const FIGURES_KEPT_FOR_DAYS = 30;

export const runHistoryPurgeJob: Job = {
  name: 'run-history-purge',
  cron: '40 3 * * *',
  deadlineSeconds: 600,
  parse: () => undefined,
  async run({ transact }) {
    const { log_days: days } = await transact(SYSTEM, ({ db }) => storedSettings(db));
    const before = addDays(now(), -days);
    for (const table of ['plugin_logs', 'source_requests'] as const) {
      await transact(SYSTEM, ({ db }) =>
        db.deleteFrom(table).where('created_at', '<', before).execute(),
      );
    }
    await transact(SYSTEM, ({ db }) =>
      db
        .deleteFrom('plugin_days')
        .where('day', '<', dayOf(addDays(now(), -FIGURES_KEPT_FOR_DAYS)))
        .execute(),
    );
  },
};

export const PLUGIN_JOBS: Job[] = [runHistoryPurgeJob];
