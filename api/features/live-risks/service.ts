import { sql } from 'kysely';
import { z } from 'zod';
import { requireStaff } from '../../platform/access/actor';
import type { JobName, Scope } from '../../platform/access/scope';
import { audit } from '../../platform/audit';
import { isAnyOf, json, lockKey } from '../../platform/database/database';
import { found, invalid } from '../../platform/errors';
import { containing, mapPage, paginate, type ListQuery, type Page } from '../../platform/http/list';
import { addDays, now } from '../../platform/time';
import { hostIn, readDomain } from '../scope/domain-input';
import { EMPTY_REPORT } from './report';
import type { LiveReport, LiveSearch } from './schemas';

export const KEPT_FOR_DAYS = 30;

/** Later than any worker would take, so a search that no worker finished does not run for ever. */
export const IS_ABANDONED = sql<boolean>`(finished_at is null and created_at < now() - interval '30 minutes')`;

export const liveSearchRun: JobName<{ uuid: string }> = {
  name: 'live-search',
  parse: (data) => z.object({ uuid: z.string() }).parse(data),
};

interface StoredSearch extends Pick<
  LiveSearch,
  'uuid' | 'domain' | 'error' | 'created_at' | 'finished_at'
> {
  report: LiveReport;
  is_abandoned: boolean;
}

export function presentSearch({
  report,
  is_abandoned: isAbandoned,
  ...row
}: StoredSearch): LiveSearch {
  const error = isAbandoned ? 'No worker finished this search. Try again.' : row.error;
  if (!error) return { ...row, ...report, status: row.finished_at ? 'completed' : 'running' };
  const checks = report.checks.map((check) =>
    check.status === 'running' ? { ...check, status: 'failed' as const } : check,
  );
  return { ...row, ...report, checks, error, status: 'failed' };
}

export async function listLiveSearches(
  { db, actor }: Scope,
  query: ListQuery<'created_at'> & { domain?: string },
): Promise<Page<LiveSearch>> {
  requireStaff(actor);
  let rows = db.selectFrom('live_searches').selectAll().select(IS_ABANDONED.as('is_abandoned'));
  if (query.uuids) rows = rows.where(isAnyOf('uuid', query.uuids));
  if (query.search) rows = rows.where('domain', 'ilike', containing(query.search));
  if (query.domain) rows = rows.where('domain', '=', hostIn(query.domain) ?? '');
  const page = await paginate(db, rows, query, { sorts: { created_at: [sql`created_at`] } });
  return mapPage(page, presentSearch);
}

export async function getLiveSearch(scope: Scope, uuid: string): Promise<LiveSearch> {
  const { data } = await listLiveSearches(scope, { uuids: [uuid], sort_by: 'created_at' });
  return found(data[0], 'Search');
}

/** Starts a search, or answers with the one of that domain that is under way. */
export async function startLiveSearch(scope: Scope, text: string): Promise<string> {
  const { db, actor } = scope;
  requireStaff(actor);
  const reading = readDomain(text);
  if ('refusal' in reading) throw invalid('domain', reading.refusal);
  const domain = reading.value;
  await lockKey(db, 'live-searches');
  await db
    .deleteFrom('live_searches')
    .where('created_at', '<', addDays(now(), -KEPT_FOR_DAYS))
    .execute();
  const current = await db
    .selectFrom('live_searches')
    .select('uuid')
    .where('domain', '=', domain)
    .where(sql<boolean>`finished_at is null and not ${IS_ABANDONED}`)
    .executeTakeFirst();
  if (current) return current.uuid;
  const { uuid } = await db
    .insertInto('live_searches')
    .values({ domain, user_uuid: actor.userUuid, report: json(EMPTY_REPORT), created_at: now() })
    .returning('uuid')
    .executeTakeFirstOrThrow();
  await scope.enqueue(liveSearchRun, { uuid });
  await audit(scope, {
    companyUuid: null,
    action: 'live_search.started',
    subjectUuids: [uuid],
    changes: { domain },
  });
  return uuid;
}
