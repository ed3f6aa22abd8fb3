import { sql } from 'kysely';
import { SYSTEM } from '../../platform/access/actor';
import type { Job } from '../../platform/jobs';
import { requestCheck } from './liveness/requests';
import { IS_CHECKING } from './queries';

const CHECKS_A_TURN = 200;

/** Hourly while it is under way, and then daily for half a year, in case it comes back. */
const IS_DUE = sql<boolean>`case when status <> 'finished'
  then coalesce(checked_at, '-infinity') < now() - interval '1 hour'
  else coalesce(checked_at, '-infinity') < now() - interval '1 day' and outcome <> 'withdrawn'
    and greatest(finished_at, came_back_at) > now() - interval '180 days' end`;

const IS_WATCHED = sql<boolean>`company_uuid in (
  select uuid from companies where is_active and archived_at is null and not is_demo)`;

/** Queues the liveness checks that are due, and ends the gatherings whose job was lost. */
export const takedownScheduleJob: Job = {
  name: 'takedown-schedule',
  cron: '*/5 * * * *',
  deadlineSeconds: 240,
  parse: () => undefined,
  async run({ transact, signal }) {
    const due = await transact(SYSTEM, async ({ db }) => {
      await db
        .updateTable('takedowns')
        .set({ evidence_gathering_status: 'failed' })
        .where('evidence_gathering_status', 'is', null)
        .where(sql<boolean>`evidence_requested_at < now() - interval '6 hours'`)
        .execute();
      return db
        .selectFrom('takedowns')
        .select(['uuid', 'company_uuid'])
        .where(sql<boolean>`${IS_DUE} and ${IS_WATCHED} and not ${IS_CHECKING}`)
        .orderBy(sql`checked_at nulls first`)
        .limit(CHECKS_A_TURN)
        .execute();
    });
    for (const takedown of due) {
      signal.throwIfAborted();
      await transact(SYSTEM, (scope) => requestCheck(scope, takedown));
    }
  },
};
