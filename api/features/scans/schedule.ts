import { sql } from 'kysely';
import { jobActor, SYSTEM } from '../../platform/access/actor';
import type { Job } from '../../platform/jobs';
import { NEXT_SCAN_AT } from './due';
import { OBSTACLE, obstacleTo, queueNextTurn, startScan } from './service';

const STARTED_A_MINUTE = 200;

/** Starts the scans that are due, and hands on those whose worker has died. */
export const scanScheduleJob: Job = {
  name: 'scan-schedule',
  cron: '* * * * *',
  deadlineSeconds: 300,
  parse: () => undefined,
  async run({ transact, signal }) {
    const due = await transact(SYSTEM, async (scope) => {
      const abandoned = await scope.db
        .selectFrom('scans')
        .select('uuid')
        .where(sql<boolean>`finished_at is null and heartbeat_at < now() - interval '2 minutes'`)
        .forUpdate()
        .skipLocked()
        .execute();
      for (const { uuid } of abandoned) await queueNextTurn(scope, uuid);
      return scope.db
        .selectFrom('companies')
        .select('uuid')
        .where(
          sql<boolean>`not exists (select from scans where company_uuid = companies.uuid
            and finished_at is null)`,
        )
        .where(OBSTACLE, 'is', null)
        .where(sql<boolean>`${NEXT_SCAN_AT} <= now()`)
        .limit(STARTED_A_MINUTE)
        .execute();
    });
    for (const { uuid } of due) {
      signal.throwIfAborted();
      await transact(jobActor(uuid), async (scope) => {
        if (!(await obstacleTo(scope, uuid))) await startScan(scope, uuid, 'schedule');
      });
    }
  },
};
