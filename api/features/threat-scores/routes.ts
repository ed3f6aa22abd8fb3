import { batchRoute } from '../../platform/http/batch';
import { byUuid, item } from '../../platform/http/fields';
import { route, type Route } from '../../platform/http/route';
import { getThreatScore } from './queries';
import { threatScore } from './schemas';

export const threatScoreRoutes: Route[] = [
  route({
    method: 'GET',
    path: '/v1/companies/:uuid/threat-scores',
    summary: "Read a company's score, its terms and its history; null when it is not rated",
    access: 'risks:viewAny',
    params: byUuid,
    response: item(threatScore.nullable()),
    handle: async (scope, { params }) => ({ data: await getThreatScore(scope, params.uuid) }),
  }),
  batchRoute({
    name: 'company-threat-scores',
    summary: 'Read the scores of several companies',
    access: 'risks:viewAny',
    query: {},
    result: threatScore.nullable(),
    load: getThreatScore,
  }),
];
