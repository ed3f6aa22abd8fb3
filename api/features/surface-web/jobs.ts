import { sql } from 'kysely';
import { jobActor, SYSTEM } from '../../platform/access/actor';
import type { Scope } from '../../platform/access/scope';
import type { Job } from '../../platform/jobs';
import { hasFailed } from '../../platform/outbound/failure';
import { addDays, now } from '../../platform/time';
import { fetchArticles } from '../../sources/news';
import { IS_WATCHED, watchedCompanies } from '../companies/watched';
import { LEAK_POSTS_CHANGED } from '../feeds/news';
import { SUPPLIER_INTEL } from '../supplier-ratings/queue';
import { KEPT_DAYS, storeArticles } from './articles';
import { NEWS_REFRESH, queueSurfaceSearch, SURFACE_SEARCH } from './queue';
import { searchSurfaceWeb } from './search';

const IS_READ = sql<boolean>`enabled and not is_demo`;

async function searchEverywhere(scope: Scope, since: string): Promise<void> {
  for (const companyUuid of await watchedCompanies(scope))
    await queueSurfaceSearch(scope, companyUuid, since);
}

const searchJob: Job<ReturnType<typeof SURFACE_SEARCH.parse>> = {
  ...SURFACE_SEARCH,
  deadlineSeconds: 300,
  run: ({ transact }, { companyUuid, since }) =>
    transact(jobActor(companyUuid), (scope) => searchSurfaceWeb(scope, companyUuid, since)),
};

/** A feed that cannot be read keeps its articles, and says why. */
const refreshJob: Job<{ feedUuid: string }> = {
  ...NEWS_REFRESH,
  concurrency: 2,
  deadlineSeconds: 300,
  async run({ transact, outbound, signal }, { feedUuid }) {
    const feedIn = ({ db }: Scope): Promise<{ url: string } | undefined> =>
      db
        .selectFrom('news_feeds')
        .select('url')
        .where('uuid', '=', feedUuid)
        .where(IS_READ)
        .forUpdate()
        .executeTakeFirst();
    const feed = await transact(SYSTEM, feedIn);
    if (!feed) return;
    const reply = await fetchArticles(outbound.within({ signal }), feed.url).catch(
      (error: unknown) => {
        if (hasFailed(error)) return error;
        throw error;
      },
    );
    await transact(SYSTEM, async (scope) => {
      const at = now();
      if (!(await feedIn(scope))) return;
      if (hasFailed(reply)) {
        await scope.db
          .updateTable('news_feeds')
          .set({ last_checked_at: at, last_error: reply.message })
          .where('uuid', '=', feedUuid)
          .execute();
      } else if ((await storeArticles(scope, feedUuid, reply, at)) > 0) {
        await searchEverywhere(scope, at);
      }
    });
  },
};

/** Reads each feed, and searches all the news for the companies that are due: their names may have changed. */
export const newsScheduleJob: Job = {
  name: 'news-schedule',
  cron: '12,42 * * * *',
  deadlineSeconds: 600,
  parse: () => undefined,
  run: ({ transact }) =>
    transact(SYSTEM, async (scope) => {
      const { db } = scope;
      await db
        .deleteFrom('news_articles')
        .where('created_at', '<', addDays(now(), -KEPT_DAYS))
        .execute();
      for (const { uuid } of await db
        .selectFrom('news_feeds')
        .select('uuid')
        .where(IS_READ)
        .execute()) {
        await scope.enqueue(NEWS_REFRESH, { feedUuid: uuid });
      }
      const due = await db
        .selectFrom('companies')
        .select('uuid')
        .where(IS_WATCHED)
        .where(
          sql<boolean>`not is_demo and not exists (
          select from company_checks join checks on checks.key = check_key
          where company_uuid = companies.uuid and check_key = 'surface_web'
            and checked_at > now() - frequency * interval '1 day')`,
        )
        .execute();
      for (const { uuid } of due) await queueSurfaceSearch(scope, uuid);
    }),
};

const leakPostsJob: Job<object> = {
  ...LEAK_POSTS_CHANGED,
  deadlineSeconds: 300,
  run: ({ transact }) =>
    transact(SYSTEM, async (scope) => {
      await searchEverywhere(scope, now());
      await scope.enqueue(SUPPLIER_INTEL, {});
    }),
};

export const SURFACE_WEB_JOBS: Job[] = [leakPostsJob, newsScheduleJob, refreshJob, searchJob];
