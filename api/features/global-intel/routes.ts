import { z } from 'zod';
import { cveId } from '../../feeds/fields';
import type { Scope } from '../../platform/access/scope';
import { found } from '../../platform/errors';
import { batchRoute } from '../../platform/http/batch';
import { item } from '../../platform/http/fields';
import { listOf, type Page } from '../../platform/http/list';
import { route, type Route } from '../../platform/http/route';
import {
  listIndicators,
  listMalware,
  listTechniques,
  listThreatGroups,
} from './adversaries/queries';
import {
  indicator,
  indicatorListQuery,
  malware,
  malwareListQuery,
  technique,
  techniqueListQuery,
  threatGroup,
  threatGroupListQuery,
} from './adversaries/schemas';
import { requireIntelLicence } from './audience';
import { listBreaches } from './incidents/breaches';
import { listLeakPosts } from './incidents/leak-posts';
import { listRelevantBreaches } from './incidents/relevance';
import {
  breach,
  breachListQuery,
  leakPost,
  leakPostListQuery,
  relevantBreach,
  relevantBreachListQuery,
} from './incidents/schemas';
import {
  summariseBreaches,
  summariseCves,
  summariseIndicators,
  summariseLeakPosts,
  summariseThreatGroups,
} from './summaries/queries';
import { summaries } from './summaries/schemas';
import { affectedProducts } from './vulnerabilities/affected';
import { listCves } from './vulnerabilities/queries';
import { affectedProduct, cve, cveListQuery } from './vulnerabilities/schemas';

const access = 'risks:viewAny';

function listRoute<Query, Row>(
  path: string,
  summary: string,
  query: z.ZodType<Query>,
  row: z.ZodType<Row>,
  list: (scope: Scope, query: Query) => Promise<Page<Row>>,
): Route {
  return route({
    method: 'GET',
    path: `/v1/${path}`,
    summary,
    access,
    query,
    response: listOf(row),
    handle: (scope, input) => list(scope, input.query),
  });
}

function summaryRoute<Data>(
  topic: keyof typeof summaries,
  data: z.ZodType<Data>,
  summarise: (scope: Scope) => Promise<Data>,
): Route {
  return route({
    method: 'GET',
    path: `/v1/global-intel/summaries/${topic}`,
    summary: `Count the ${topic.replace('-', ' ')}, for charts`,
    access,
    response: item(data),
    async handle(scope) {
      await requireIntelLicence(scope);
      return { data: await summarise(scope) };
    },
  });
}

export const globalIntelRoutes: Route[] = [
  listRoute(
    'global-intel/vulnerabilities',
    'List CVEs. A search counts no more than 1,000',
    cveListQuery,
    cve,
    listCves,
  ),
  listRoute(
    'global-intel/breaches',
    'List public data breaches',
    breachListQuery,
    breach,
    listBreaches,
  ),
  listRoute(
    'global-intel/leak-posts',
    'List the victims that ransomware groups claim',
    leakPostListQuery,
    leakPost,
    listLeakPosts,
  ),
  listRoute(
    'global-intel/malware',
    'List malware families and tools',
    malwareListQuery,
    malware,
    listMalware,
  ),
  listRoute(
    'global-intel/indicators',
    'List the addresses and hashes of malware',
    indicatorListQuery,
    indicator,
    listIndicators,
  ),
  listRoute(
    'global-intel/threat-actors',
    'List threat groups',
    threatGroupListQuery,
    threatGroup,
    listThreatGroups,
  ),
  listRoute(
    'global-intel/techniques',
    'List ATT&CK techniques',
    techniqueListQuery,
    technique,
    listTechniques,
  ),
  listRoute(
    'threat-feeds/breaches',
    "List the breaches that bear on a company's domains, suppliers, technologies or industries",
    relevantBreachListQuery,
    relevantBreach,
    listRelevantBreaches,
  ),
  summaryRoute('vulnerabilities', summaries.vulnerabilities, summariseCves),
  summaryRoute('breaches', summaries.breaches, summariseBreaches),
  summaryRoute('leak-posts', summaries['leak-posts'], summariseLeakPosts),
  summaryRoute('indicators', summaries.indicators, summariseIndicators),
  summaryRoute('threat-actors', summaries['threat-actors'], summariseThreatGroups),
  route({
    method: 'GET',
    path: '/v1/global-intel/vulnerabilities/:cve',
    summary: 'Read a CVE, from whichever feeds know it',
    access,
    params: z.object({ cve: cveId }),
    response: item(cve),
    async handle(scope, { params }) {
      const { data } = await listCves(scope, { cves: [params.cve], sort_by: 'published_at' });
      return { data: found(data[0], 'CVE') };
    },
  }),
  batchRoute({
    name: 'cve-products',
    summary: 'List the affected products and versions of several CVEs',
    access,
    query: {},
    result: z.array(affectedProduct),
    load: affectedProducts,
  }),
];
