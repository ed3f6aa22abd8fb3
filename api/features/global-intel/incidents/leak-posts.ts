import { sql } from 'kysely';
import type { Scope } from '../../../platform/access/scope';
import { isAnyOf } from '../../../platform/database/database';
import { paginate, type Page } from '../../../platform/http/list';
import { addDays, now } from '../../../platform/time';
import { requireIntelLicence, shownIn } from '../audience';
import { asRealAs, keysHeldBy, mentions } from '../conditions';
import type { LeakPost, LeakPostListQuery } from './schemas';

const POSTER = sql<string | null>`(select poster.uuid from threat_groups as poster
  where poster.leak_keys @> array[group_key] and poster.is_demo = leak_posts.is_demo limit 1)`;

export async function listLeakPosts(
  scope: Scope,
  query: LeakPostListQuery,
): Promise<Page<LeakPost>> {
  await requireIntelLicence(scope);
  const { uuids, search, days, threat_actor_uuid: group } = query;
  let rows = scope.db
    .selectFrom('leak_posts')
    .selectAll()
    .select(POSTER.as('threat_actor_uuid'))
    .where(await shownIn(scope, 'leak_posts', Boolean(uuids ?? group)));
  if (uuids) rows = rows.where(isAnyOf('uuid', uuids));
  if (search) rows = rows.where(mentions(search, 'victim', 'domain', 'group_name', 'sector'));
  if (days) rows = rows.where('discovered_at', '>', addDays(now(), -days));
  if (group)
    rows = rows
      .where(sql<boolean>`group_key = any(${keysHeldBy('threat_groups', group, 'leak_keys')})`)
      .where(asRealAs('threat_groups', group));
  return paginate(scope.db, rows, query, {
    sorts: {
      discovered_at: [sql`discovered_at`],
      victim: [sql`lower(victim)`],
      group_name: [sql`group_key`],
    },
  });
}
