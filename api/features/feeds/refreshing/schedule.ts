import { randomUUID } from 'node:crypto';
import { FEEDS } from '../../../feeds/adapters/adapters';
import type { FeedKey } from '../../../feeds/feed-format';
import { requireStaff, SYSTEM } from '../../../platform/access/actor';
import type { Scope } from '../../../platform/access/scope';
import { audit } from '../../../platform/audit';
import { lockKey } from '../../../platform/database/database';
import { ApiError } from '../../../platform/errors';
import type { Job } from '../../../platform/jobs';
import { addDays, now } from '../../../platform/time';
import { listFeeds } from '../queries';
import { setState } from '../state';
import { MINUTES_A_DAY, refreshJob } from './job';

const SCHEDULE_LOCK = 'feed-schedule';

async function queueRefresh(scope: Scope, feed: FeedKey): Promise<void> {
  const run = randomUUID();
  await setState(scope, feed, { run_uuid: run, heartbeat_at: now() });
  await scope.enqueue(refreshJob, { feed, run });
}

/** Asking for a refresh that is under way changes nothing. */
export async function refreshNow(scope: Scope, key: FeedKey): Promise<void> {
  requireStaff(scope.actor);
  await lockKey(scope.db, SCHEDULE_LOCK);
  const { name, restMinutes = 0 } = FEEDS[key];
  const [feed] = await listFeeds(scope, [key]);
  if (!feed?.enabled) throw new ApiError(422, 'SOURCE_DISABLED', `Turn on ${name} first.`);
  if (feed.is_refreshing) return;
  if ((feed.last_refreshed_at ?? '') > addDays(now(), -restMinutes / MINUTES_A_DAY))
    throw new ApiError(422, 'TOO_SOON', `${name} allows one refresh in ${restMinutes} minutes.`);
  await queueRefresh(scope, key);
  await audit(scope, {
    companyUuid: null,
    action: 'feed.refreshed',
    subjectUuids: [],
    changes: { key },
  });
}

export const feedScheduleJob: Job = {
  name: 'feed-schedule',
  cron: '* * * * *',
  deadlineSeconds: 120,
  parse: () => undefined,
  run: ({ transact }) =>
    transact(SYSTEM, async (scope) => {
      await lockKey(scope.db, SCHEDULE_LOCK);
      for (const feed of await listFeeds(scope)) {
        const isDue = feed.enabled && (feed.next_refresh_at ?? '') <= now();
        if (isDue && !feed.is_refreshing) await queueRefresh(scope, feed.key);
      }
    }),
};
