import type { Context } from '../../context';
import type { ResolversTypes } from '../../generated/resolvers';
import { orNull } from '../../upstream';

/** The list from which each type that implements Node is loaded. */
const NODE_LISTS = {
  Activity: '/v1/activity-feed',
  ApiRequest: '/v1/api-request-logs',
  ApiToken: '/v1/customer-api-tokens',
  Asset: '/v1/assets',
  AttackVector: '/v1/attack-vectors',
  Brand: '/v1/profiles/brands',
  BrandImage: '/v1/profiles/imageries',
  Breach: '/v1/global-intel/breaches',
  Comment: '/v1/comments',
  Company: '/v1/companies',
  Cve: '/v1/global-intel/vulnerabilities',
  Import: '/v1/imports',
  Indicator: '/v1/global-intel/indicators',
  Integration: '/v1/integrations',
  IntegrationDelivery: '/v1/integration-deliveries',
  Lead: '/v1/leads',
  LeadForm: '/v1/lead-capture-forms',
  LeakPost: '/v1/global-intel/leak-posts',
  LogoMatch: '/v1/logo-matches',
  LookAlike: '/v1/look-alikes',
  Malware: '/v1/global-intel/malware',
  Media: '/v1/media',
  Mention: '/v1/mentions',
  NewsFeed: '/v1/news-feeds',
  Notification: '/v1/notifications',
  OAuthClient: '/v1/oauth-clients',
  Organisation: '/v1/organisations',
  OutOfScopeRule: '/v1/out-of-scope-assets',
  Person: '/v1/people',
  PriceItem: '/v1/quotes/line-items',
  Quote: '/v1/quotes',
  Report: '/v1/report',
  ReportSchedule: '/v1/report/schedule',
  Risk: '/v1/risks',
  RiskType: '/v1/risk-types',
  Scan: '/v1/scans',
  ScannerRun: '/v1/scanner-runs',
  ScopeDomain: '/v1/profiles/domains',
  ScopeRange: '/v1/ip-ranges',
  SearchTerm: '/v1/external-search-terms',
  Supplier: '/v1/suppliers',
  SupplierAssessment: '/v1/supplier-assessments',
  SupplierDispute: '/v1/supplier-disputes',
  SupplierProduct: '/v1/supplier-products',
  Tag: '/v1/tags',
  Takedown: '/v1/takedowns',
  Technique: '/v1/global-intel/techniques',
  ThreatGroup: '/v1/global-intel/threat-actors',
  UpgradeRequest: '/v1/license-upgrade-requests',
  User: '/v1/users',
  VipProfile: '/v1/vip-profiles',
} as const;

function isNodeType(type: string): type is keyof typeof NODE_LISTS {
  return Object.hasOwn(NODE_LISTS, type);
}

/** Null when there is no such object for this caller. */
export async function loadNode(
  context: Context,
  type: string,
  uuid: string | undefined,
): Promise<Awaited<ResolversTypes['Node']> | null> {
  if (!isNodeType(type)) return context.viewer().then(() => null);
  const row = await orNull(context.loaders.byUuid(NODE_LISTS[type], uuid), 403);
  // The default type resolver reads __typename.
  return row && Object.assign({ __typename: type }, row);
}
