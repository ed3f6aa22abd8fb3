import { randomUUID } from 'node:crypto';
import { setTimeout } from 'node:timers/promises';
import { sql } from 'kysely';
import { SYSTEM } from '../../../platform/access/actor';
import type { Job } from '../../../platform/jobs';
import { failed, passed, type Probe } from '../verdict';

const ANSWER_WITHIN_SECONDS = 6;
const LOOK_EVERY_MS = 100;
const REMEDY =
  'Start a worker with "parapet serve --role worker" and the same DATABASE_URL, or run "parapet serve" with no role. If one is running, read its log.';

/** That a worker completes it is all that it is for. */
export const pingJob: Job<object> = {
  name: 'diagnostic-ping',
  deadlineSeconds: 30,
  parse: () => ({}),
  run: () => Promise.resolve(),
};

export const workersProbe: Probe = {
  name: 'Workers',
  method: 'Queues a job, and waits for a worker to complete it.',
  async run({ transact, database: { owner } }, signal) {
    const nonce = randomUUID();
    const isOwn = sql<boolean>`name = ${pingJob.name} and data ->> 'nonce' = ${nonce}`;
    const job = owner.selectFrom('pgboss.job').select('state').where(isOwn);
    await transact(SYSTEM, (scope) => scope.enqueue(pingJob, { nonce }));
    const givesUpAt = Date.now() + ANSWER_WITHIN_SECONDS * 1000;
    do {
      await setTimeout(LOOK_EVERY_MS, undefined, { signal });
      if ((await job.executeTakeFirst())?.state === 'completed')
        return passed('A worker took a job from the queue and completed it.');
    } while (Date.now() < givesUpAt);
    await owner.deleteFrom('pgboss.job').where(isOwn).execute();
    return failed(`No worker completed a job within ${ANSWER_WITHIN_SECONDS} seconds.`, REMEDY);
  },
  remedyFor: () => 'The queue is kept in the database, so mend that first.',
};
