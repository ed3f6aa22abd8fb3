import { sql } from 'kysely';
import { z } from 'zod';
import type { JobName, Scope } from '../../platform/access/scope';
import { audit } from '../../platform/audit';
import { ApiError } from '../../platform/errors';
import { now } from '../../platform/time';
import { pluginControlsOf } from '../plugins/controls';
import { obstacleTo } from '../scans/service';
import { watchedAmong } from './briefing';
import { LOOK_ALIKE_CHECK } from './risks';
import type { BrandWatch } from './schemas';

export interface SearchRequest {
  companyUuid: string;
  domain: string;
  requestedAt: string;
}

export const lookAlikeSearch: JobName<SearchRequest> = {
  name: 'look-alike-search',
  parse: (data) =>
    z.object({ companyUuid: z.string(), domain: z.string(), requestedAt: z.string() }).parse(data),
};

/** False for a search whose worker has died, or whose job was lost. */
export const IS_UNDER_WAY = sql<boolean>`(look_alike_searches.finished_at is null and coalesce(
  look_alike_searches.heartbeat_at > now() - interval '2 minutes',
  look_alike_searches.requested_at > now() - interval '6 hours'))`;

export async function obstacleToSearch(scope: Scope, companyUuid: string): Promise<string | null> {
  const { obstacle } = await pluginControlsOf(scope, companyUuid, LOOK_ALIKE_CHECK);
  if (obstacle) return obstacle;
  const hasDomain = (await watchedDomains(scope, companyUuid)).length > 0;
  return (
    (await obstacleTo(scope, companyUuid)) ??
    (hasDomain ? null : 'There is no domain in scope. Add one first.')
  );
}

export async function watchedDomains(
  { db }: Scope,
  companyUuid: string,
  addedBefore = 'infinity',
): Promise<string[]> {
  const domains = await db
    .selectFrom('profile_domains')
    .select('value')
    .where('company_uuid', '=', companyUuid)
    .where('created_at', '<=', addedBefore)
    .orderBy('is_primary', 'desc')
    .orderBy('value')
    .execute();
  return watchedAmong(domains.map(({ value }) => value));
}

/** Queues a search for each domain, unless it has one under way. */
export async function queueSearches(
  scope: Scope,
  companyUuid: string,
  domains: readonly string[],
): Promise<void> {
  const requestedAt = now();
  const counts = { candidates: 0, resolved: 0, unknown: 0, registered: 0, examined: 0 };
  const fresh = {
    ...counts,
    status: 'queued',
    note: null,
    requested_at: requestedAt,
    heartbeat_at: null,
    finished_at: null,
  } as const;
  for (const domain of domains) {
    const queued = await scope.db
      .insertInto('look_alike_searches')
      .values({ ...fresh, company_uuid: companyUuid, domain })
      .onConflict((conflict) =>
        conflict
          .columns(['company_uuid', 'domain'])
          .doUpdateSet(fresh)
          .where(sql<boolean>`not ${IS_UNDER_WAY}`),
      )
      .returning('uuid')
      .executeTakeFirst();
    if (queued) await scope.enqueue(lookAlikeSearch, { companyUuid, domain, requestedAt });
  }
}

export async function searchNow(scope: Scope, companyUuid: string): Promise<void> {
  const obstacle = await obstacleToSearch(scope, companyUuid);
  if (obstacle) throw new ApiError(422, 'NOT_SCANNABLE', obstacle);
  await queueSearches(scope, companyUuid, await watchedDomains(scope, companyUuid));
  await audit(scope, {
    companyUuid,
    action: 'look_alike_search.started',
    subjectUuids: [companyUuid],
  });
}

export async function getBrandWatch(scope: Scope, companyUuid: string): Promise<BrandWatch> {
  const domains = await watchedDomains(scope, companyUuid);
  const stored = await scope.db
    .selectFrom('look_alike_searches')
    .selectAll()
    .select(IS_UNDER_WAY.as('is_under_way'))
    .where('company_uuid', '=', companyUuid)
    .execute();
  const searches = stored.map((search) =>
    search.finished_at || search.is_under_way
      ? search
      : {
          ...search,
          status: 'failed' as const,
          note: 'It was interrupted.',
          finished_at: search.heartbeat_at ?? search.requested_at,
        },
  );
  return {
    company_uuid: companyUuid,
    obstacle: await obstacleToSearch(scope, companyUuid),
    domains: domains.map((domain) => ({
      domain,
      search: searches.find((one) => one.domain === domain) ?? null,
    })),
  };
}
