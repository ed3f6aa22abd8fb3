import { DEFAULT_PAGE_SIZE, MAX_PAGE_SIZE } from '../../connection';
import type { Context } from '../../context';
import { lowerEach, upper } from '../../conversions';
import { BadInput } from '../../errors';
import type { paths } from '../../generated/api';
import type { CompanyReach, QueryChangesArgs, Resolvers } from '../../generated/resolvers';
import { globalId } from '../../ids';
import type { CommentModel, RiskModel } from '../../models';
import type { QueryOf } from '../../upstream';
import { reachOf } from '../companies/reach';
import { loadNode } from '../node/loading';
import type { ScanModel } from '../scans/models';
import { follow } from './following';
import type { ChangeModel, ChangePageModel } from './models';
import { publishedRisk } from '../risks/references';

const NODE_TYPES: Record<ChangeModel['type'], string> = {
  risk: 'Risk',
  comment: 'Comment',
  asset: 'Asset',
  takedown: 'Takedown',
  person: 'Person',
  supplier: 'Supplier',
  attack_vector: 'AttackVector',
  company: 'Company',
  scan: 'Scan',
  scanner_run: 'ScannerRun',
  import: 'Import',
  notification: 'Notification',
};

function feedQuery({
  filter,
  first,
  after,
}: Partial<QueryChangesArgs>): QueryOf<paths['/v1/change-feed']['get']> {
  const limit = first ?? DEFAULT_PAGE_SIZE;
  if (limit < 1 || limit > MAX_PAGE_SIZE)
    throw new BadInput('first', `"first" must be from 1 to ${MAX_PAGE_SIZE}.`);
  const type = lowerEach(filter?.types);
  return {
    ...reachOf(filter),
    type,
    limit,
    after: after ?? undefined,
    with_notifications: filter?.withNotifications ?? undefined,
  };
}

/** The objects of one type that the wanted changes name. Each page's are loaded in one call. */
async function followObjects<Row>(
  context: Context,
  filter: CompanyReach | null | undefined,
  type: ChangeModel['type'],
  actions: ChangeModel['action'][],
  load: (uuid: string) => Promise<Row | null>,
): Promise<AsyncGenerator<Row>> {
  const pages = await follow(context, { ...reachOf(filter), type: [type] });
  async function* objects(): AsyncGenerator<Row> {
    for await (const { data } of pages) {
      const wanted = data.filter(({ action }) => actions.includes(action));
      for (const row of await Promise.all(wanted.map(({ uuid }) => load(uuid)))) {
        context.api.renewDeadline();
        if (row) yield row;
      }
    }
  }
  return objects();
}

export const changeFeedResolvers: Resolvers = {
  Query: { changes: (_, args, { api }) => api.get('/v1/change-feed', { query: feedQuery(args) }) },
  Subscription: {
    changes: {
      subscribe: (_, args, context) => follow(context, feedQuery(args)),
      resolve: (page: ChangePageModel) => page,
    },
    riskChanged: {
      subscribe: (_, { filter }, context) =>
        followObjects(context, filter, 'risk', ['created', 'updated'], (uuid) =>
          publishedRisk(context.loaders, uuid),
        ),
      resolve: (risk: RiskModel) => risk,
    },
    commentAdded: {
      subscribe: (_, { filter }, context) =>
        followObjects(context, filter, 'comment', ['created'], (uuid) =>
          context.loaders.byUuid('/v1/comments', uuid),
        ),
      resolve: (comment: CommentModel) => comment,
    },
    scanProgressed: {
      subscribe: (_, { filter }, context) =>
        followObjects(context, filter, 'scan', ['created', 'updated'], (uuid) =>
          context.loaders.byUuid('/v1/scans', uuid),
        ),
      resolve: (scan: ScanModel) => scan,
    },
  },
  ChangePage: {
    changes: (page) => page.data,
    cursor: (page) => page.meta.next_cursor,
    hasMore: (page) => page.meta.has_more,
  },
  Change: {
    action: (change) => upper(change.action),
    type: (change) => upper(change.type),
    nodeId: ({ type, uuid }) => globalId(NODE_TYPES[type], uuid),
    nodeUuid: (change) => change.uuid,
    node: ({ type, uuid, action }, _args, context) =>
      action === 'deleted' ? null : loadNode(context, NODE_TYPES[type], uuid),
    companyUuid: (change) => change.company_uuid,
    riskId: ({ type, risk_uuid: uuid }) =>
      type === 'comment' && uuid ? globalId('Risk', uuid) : null,
    changedAt: (change) => change.changed_at,
  },
};
