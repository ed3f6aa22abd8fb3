import { sql } from 'kysely';
import { requireStaff } from '../../platform/access/actor';
import { asOwner, type Scope } from '../../platform/access/scope';
import { audit } from '../../platform/audit';
import { isAnyOf } from '../../platform/database/database';
import { ApiError } from '../../platform/errors';
import { containing, mapPage, paginate, type Page } from '../../platform/http/list';
import { causeOf } from './errors';
import { RETRY_OBSTACLE } from './obstacles';
import type { FailedJob, FailedJobListQuery, JobBacklog } from './schemas';

const IS_OURS = sql<boolean>`not starts_with(name, '__pgboss')`;

/** Each kind of job that the queue holds any of, the longest backlog first. */
export async function listBacklog(scope: Scope): Promise<JobBacklog[]> {
  requireStaff(scope.actor);
  const { rows } = await asOwner(scope, (db) =>
    sql<JobBacklog>`select name,
        count(*) filter (where state < 'active') as waiting,
        count(*) filter (where state = 'active') as running,
        count(*) filter (where state = 'failed') as failed,
        count(*) filter (where state = 'completed') as completed,
        min(start_after) filter (where state < 'active' and start_after <= now()) as waiting_since
      from pgboss.job where ${IS_OURS}
      group by name order by waiting desc, failed desc, running desc, name`.execute(db),
  );
  return rows;
}

export async function listFailedJobs(
  scope: Scope,
  query: FailedJobListQuery,
): Promise<Page<FailedJob>> {
  requireStaff(scope.actor);
  const failedAt = sql<string>`coalesce(completed_on, created_on)`;
  const page = await asOwner(scope, (db) => {
    let rows = db
      .selectFrom('pgboss.job')
      .select(['id as uuid', 'name', 'data', 'output', 'retry_count', failedAt.as('failed_at')])
      .select(sql<string | null>`data ->> 'companyUuid'`.as('company_uuid'))
      .select(RETRY_OBSTACLE.as('retry_obstacle'))
      .where('state', '=', 'failed')
      .where(IS_OURS);
    if (query.uuids) rows = rows.where(isAnyOf('id', query.uuids));
    if (query.search) rows = rows.where('name', 'ilike', containing(query.search));
    return paginate(db, rows, query, { sorts: { failed_at: [failedAt] }, tieBreak: [sql`id`] });
  });
  return mapPage(page, (job) => ({
    uuid: job.uuid,
    name: job.name,
    company_uuid: job.company_uuid,
    attempts: job.retry_count + 1,
    error: causeOf(job),
    retry_obstacle: job.retry_obstacle,
    failed_at: job.failed_at,
  }));
}

/** Gives each one more attempt: all or none. */
export async function retryJobs(scope: Scope, uuids: string[]): Promise<number> {
  requireStaff(scope.actor);
  const retried = await asOwner(scope, (db) =>
    db
      .updateTable('pgboss.job')
      .set({
        state: 'retry',
        retry_limit: sql`retry_count + 1`,
        start_after: sql`now()`,
        // Or the queue's upkeep would archive it before its turn.
        keep_until: sql`now() + interval '14 days'`,
        completed_on: null,
      })
      .where(isAnyOf('id', uuids))
      .where('state', '=', 'failed')
      .where(IS_OURS)
      .returning(['name', RETRY_OBSTACLE.as('obstacle')])
      .execute(),
  );
  if (retried.length < new Set(uuids).size)
    throw new ApiError(409, 'NOT_FAILED', 'A job has already been retried, or is gone.');
  const obstacle = retried.find((job) => job.obstacle)?.obstacle;
  if (obstacle) throw new ApiError(422, 'NOT_RETRYABLE', `A job cannot be retried. ${obstacle}`);
  await audit(scope, {
    companyUuid: null,
    action: 'job.retried',
    subjectUuids: uuids,
    changes: { name: [...new Set(retried.map(({ name }) => name))].join(', ') },
  });
  return retried.length;
}
