import { sql } from 'kysely';
import { z } from 'zod';
import { requirePermission } from '../../platform/access/actor';
import type { Scope } from '../../platform/access/scope';
import { isAnyOf } from '../../platform/database/database';
import { batchRoute } from '../../platform/http/batch';
import { commaList, storedTime, storedUuid } from '../../platform/http/fields';
import { containing, listFields, listOf, paginate, type Page } from '../../platform/http/list';
import { route, type Route } from '../../platform/http/route';
import { companyFields, inCompanies, selectCompanies } from '../companies/selection';
import { status } from '../risks/schemas';
import { newsFeedRoutes } from './news-feed-routes';
import { MENTION_KINDS } from './tables';

const mention = z
  .object({
    uuid: storedUuid,
    company_uuid: storedUuid,
    risk_uuid: storedUuid,
    kind: z.enum(MENTION_KINDS),
    title: z.string(),
    excerpt: z.string(),
    publisher: z.string().describe('The news feed, or the ransomware group.'),
    url: z.string().nullable().describe('Null for a leak site.'),
    matched: z.string().describe('The name, domain or term that was found.'),
    published_at: storedTime,
  })
  .meta({ id: 'Mention' });

const mentionFields = {
  ...listFields('published_at', 'title'),
  ...companyFields,
  kind: commaList(z.enum(MENTION_KINDS)).optional(),
  status: commaList(status).optional().describe("Its risk's."),
  review_status: z
    .enum(['approved', 'pending'])
    .optional()
    .describe('`pending` needs intelligence:approve.'),
};
const mentionQuery = z.strictObject(mentionFields);

async function listMentions(
  scope: Scope,
  query: z.infer<typeof mentionQuery>,
): Promise<Page<z.infer<typeof mention>>> {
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

export const surfaceWebRoutes: Route[] = [
  ...newsFeedRoutes,
  route({
    method: 'GET',
    path: '/v1/mentions',
    summary: 'List the articles and leak-site posts that name a company',
    access: 'intelligence:viewAny',
    query: mentionQuery,
    response: listOf(mention),
    handle: (scope, { query }) => listMentions(scope, query),
  }),
  batchRoute({
    name: 'company-mentions',
    summary: 'List the mentions of several companies',
    access: 'intelligence:viewAny',
    query: mentionFields,
    result: listOf(mention),
    load: (scope, parent, query) => listMentions(scope, { ...query, company_uuid: parent }),
  }),
];
