import { sql } from 'kysely';
import PgBoss from 'pg-boss';
import { json, type Db } from '../platform/database/database';
import { describeTable } from './catalogue';
import type { Manifest } from './format';
import type { Source } from './rows';

// The job queue's tables are pg-boss's. Only its unfinished and failed jobs are worth keeping: each
// start declares the schedules again.

export const JOB_TABLE = 'pgboss.job';

/** Not `keep_until`, or the jobs of an old backup would be thrown away before they ran. */
const JOB_COLUMNS = [
  'id',
  'name',
  'priority',
  'data',
  'state',
  'retry_limit',
  'retry_count',
  'retry_delay',
  'retry_backoff',
  'start_after',
  'expire_in',
  'created_on',
  'completed_on',
  'output',
  'policy',
];

const IS_KEPT = sql<boolean>`not starts_with(name, '__pgboss') and state not in ('completed', 'cancelled')`;

export async function jobSource(db: Db): Promise<Source> {
  const { columns } = await describeTable(db, JOB_TABLE);
  return {
    name: JOB_TABLE,
    columns: columns.filter(({ name }) => JOB_COLUMNS.includes(name)),
    where: IS_KEPT,
  };
}

export async function readQueues(db: Db): Promise<Manifest['queues']> {
  const { rows } = await sql<Manifest['queues'][number]>`
    select name, json_build_object('policy', policy, 'retryLimit', retry_limit,
      'retryDelay', retry_delay, 'retryBackoff', retry_backoff, 'expireInSeconds', expire_seconds) as options
    from pgboss.queue where name in (select name from pgboss.job where ${IS_KEPT})
    order by name`.execute(db);
  return rows;
}

/** Leaves an empty queue that can take the backup's jobs. */
export async function resetQueue(db: Db, queues: Manifest['queues']): Promise<void> {
  const installed = await sql`select where to_regclass(${JOB_TABLE}) is not null`.execute(db);
  if (installed.rows.length > 0) {
    await sql`delete from pgboss.job; delete from pgboss.archive`.execute(db);
  } else {
    // Without its own transaction and time limits, as this is a part of ours.
    const plan = PgBoss.getConstructionPlans('pgboss');
    await sql.raw(plan.replace(/^\s*(BEGIN|COMMIT|SET LOCAL .*);$/gm, '')).execute(db);
  }
  for (const { name, options } of queues)
    await sql`select pgboss.create_queue(${name}, ${json(options)}::json)`.execute(db);
}

/** Whoever was working on a job is not working on this copy of it. */
export async function releaseJobs(db: Db): Promise<void> {
  await sql`update pgboss.job set state = 'created' where state = 'active'`.execute(db);
}
