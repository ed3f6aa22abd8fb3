import { sql } from 'kysely';
import type { Job } from '../../platform/jobs';
import { settleChanges } from './settling';

/** Readers settle for themselves. This keeps the backlog short while nobody reads. */
const settleJob: Job = {
  name: 'change-settling',
  cron: '* * * * *',
  deadlineSeconds: 600,
  parse: () => undefined,
  run: ({ database }) => settleChanges(database.owner),
};

const forgetMovesJob: Job = {
  name: 'risk-move-cleanup',
  cron: '47 * * * *',
  deadlineSeconds: 600,
  parse: () => undefined,
  async run({ database }) {
    await sql`delete from risk_moves where moved_at < now() - interval '1 day'`.execute(
      database.owner,
    );
  },
};

export const CHANGE_FEED_JOBS: Job[] = [settleJob, forgetMovesJob];
