import { sql } from 'kysely';
import type { Scope } from '../../platform/access/scope';
import { json } from '../../platform/database/database';
import { addDays } from '../../platform/time';
import { hashToken } from '../../platform/tokens';
import type { Article } from '../../sources/news';
import { folded } from './names';

/** How far back a new term is looked for. */
export const KEPT_DAYS = 90;

/** Adds the articles that are new, and answers how many that is. */
export async function storeArticles(
  { db }: Scope,
  feedUuid: string,
  articles: readonly Article[],
  at: string,
): Promise<number> {
  const rows = articles
    .map(({ url, title, body, publishedAt }) => ({
      url,
      url_hash: hashToken(url),
      title,
      body,
      search_text: folded(`${title}\n${body}`),
      published_at: publishedAt && publishedAt < at ? publishedAt : at,
    }))
    .filter((row) => row.published_at > addDays(at, -KEPT_DAYS));
  const { rows: added } = await sql`
    insert into news_articles (feed_uuid, url, url_hash, title, body, search_text, published_at, created_at)
    select ${feedUuid}, url, url_hash, title, body, search_text, published_at, ${at}
    from jsonb_populate_recordset(null::news_articles, ${json(rows)})
    on conflict do nothing returning uuid`.execute(db);
  await db
    .updateTable('news_feeds')
    .set({ last_checked_at: at, last_succeeded_at: at, last_error: null })
    .where('uuid', '=', feedUuid)
    .execute();
  return added.length;
}
