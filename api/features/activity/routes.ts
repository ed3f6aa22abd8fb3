import { batchRoute } from '../../platform/http/batch';
import { listOf } from '../../platform/http/list';
import { route, type Route } from '../../platform/http/route';
import { listActivity } from './queries';
import { activity, feedFields, feedQuery } from './schemas';

export const activityRoutes: Route[] = [
  route({
    method: 'GET',
    path: '/v1/activity-feed',
    summary: 'List what has happened, newest first',
    access: 'risks:viewAny',
    query: feedQuery,
    response: listOf(activity),
    handle: (scope, { query }) => listActivity(scope, query),
  }),
  batchRoute({
    name: 'company-activity',
    summary: 'List the activity of several companies',
    access: 'risks:viewAny',
    query: feedFields,
    result: listOf(activity),
    load: (scope, parent, query) => listActivity(scope, { ...query, company_uuid: parent }),
  }),
  batchRoute({
    name: 'risk-activity',
    summary: 'List the history of several risks',
    access: 'risks:view',
    query: feedFields,
    result: listOf(activity),
    load: (scope, parent, query) => listActivity(scope, { ...query, risk_uuid: parent }),
  }),
];
