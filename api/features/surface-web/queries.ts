import { sql } from 'kysely';
import { requirePermission, requireStaff } from '../../platform/access/actor';
import type { Scope } from '../../platform/access/scope';
import { isAnyOf } from '../../platform/database/database';
import { found } from '../../platform/errors';
import { containing, mapPage, paginate, type Page } from '../../platform/http/list';
import { inCompanies, selectCompanies } from '../companies/selection';
import { statusOf } from '../sources/service';
import type { Mention, MentionQuery, NewsFeed, NewsFeedQuery } from './schemas';

export async function listMentions(scope: Scope, query: MentionQuery): Promise<Page<Mention>> {
  const { review_status: review = 'approved' } = query;
  if (review !== 'approved') requirePermission(scope.actor, 'intelligence:approve');
  let rows = scope.db
    .selectFrom('mentions')
    .innerJoin('risks', 'risks.uuid', 'risk_uuid')
    .selectAll('mentions')
    .where(inCompanies(await selectCompanies(scope, query), 'mentions.company_uuid'))
    .where('review', '=', review);
  if (query.uuids) rows = rows.where(isAnyOf('mentions.uuid', query.uuids));
  if (query.kind) rows = rows.where(isAnyOf('mentions.kind', query.kind));
  if (query.status) rows = rows.where(isAnyOf('status', query.status));
  if (query.search)
    rows = rows.where(
      sql<boolean>`concat_ws(' ', title, excerpt, publisher, matched) ilike ${containing(query.search)}`,
    );
  return paginate(scope.db, rows, query, {
    sorts: { published_at: [sql`published_at`], title: [sql`title`] },
    tieBreak: [sql`mentions.uuid`],
  });
}

export async function listFeeds(
  { db, actor }: Scope,
  query: NewsFeedQuery,
): Promise<Page<NewsFeed>> {
  requireStaff(actor);
  let rows = db
    .selectFrom('news_feeds')
    .selectAll()
    .select(
      sql<number>`(select count(*) from news_articles where feed_uuid = news_feeds.uuid)`.as(
        'article_count',
      ),
    );
  if (query.uuids) rows = rows.where(isAnyOf('uuid', query.uuids));
  if (query.search)
    rows = rows.where(sql<boolean>`name || ' ' || url ilike ${containing(query.search)}`);
  const page = await paginate(db, rows, query, {
    sorts: { name: [sql`lower(name)`], created_at: [sql`created_at`] },
  });
  return mapPage(page, (row) => ({ ...row, status: statusOf(row) }));
}

export async function getFeed(scope: Scope, uuid: string): Promise<NewsFeed> {
  return found((await listFeeds(scope, { uuids: [uuid], sort_by: 'name' })).data[0], 'News feed');
}
