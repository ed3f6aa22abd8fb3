import { activityRoutes } from './features/activity/routes';
import { assetGraphRoutes } from './features/asset-graph/routes';
import { assetRoutes } from './features/assets/routes';
import { attackVectorRoutes } from './features/attack-vectors/routes';
import { auditRoutes } from './features/audit/routes';
import { authRoutes } from './features/auth/routes';
import { brandRoutes } from './features/brand/routes';
import { bulkOperationRoutes } from './features/bulk-operations/routes';
import { changeFeedRoutes } from './features/change-feed/routes';
import { checkRoutes } from './features/checks/routes';
import { commentRoutes } from './features/comments/routes';
import { conversationRoutes } from './features/conversations/routes';
import { kpiRoutes } from './features/kpis/routes';
import { reviewQueueRoutes } from './features/review-queue/routes';
import { companyRoutes } from './features/companies/routes';
import { credentialRoutes } from './features/credentials/routes';
import { cveMatchRoutes } from './features/cve-matches/routes';
import { dashboardRoutes } from './features/dashboard/routes';
import { documentRoutes } from './features/documents/routes';
import { demoAccountRoutes } from './features/demo-accounts/routes';
import { diagnosticRoutes } from './features/diagnostics/routes';
import { feedRoutes } from './features/feeds/routes';
import { globalIntelRoutes } from './features/global-intel/routes';
import { importRoutes } from './features/imports/routes';
import { integrationRoutes } from './features/integrations/routes';
import { intelligenceRoutes } from './features/intelligence/routes';
import { invitationRoutes } from './features/invitations/routes';
import { jobQueueRoutes } from './features/job-queue/routes';
import { leakSearchRoutes } from './features/leak-searches/routes';
import { leakRoutes } from './features/leaks/routes';
import { licenceRoutes } from './features/licences/routes';
import { liveRiskRoutes } from './features/live-risks/routes';
import { mailRoutes } from './features/mail/routes';
import { marketingRoutes } from './features/marketing/routes';
import { mediaRoutes } from './features/media/routes';
import { mfaRoutes } from './features/mfa/routes';
import { notificationRoutes } from './features/notifications/routes';
import { offboardingRoutes } from './features/offboarding/routes';
import { organisationRoutes } from './features/organisations/routes';
import { peopleRoutes } from './features/people/routes';
import { pluginRoutes } from './features/plugins/routes';
import { quoteRoutes } from './features/quotes/routes';
import { registrationRoutes } from './features/registration/routes';
import { releaseNoteRoutes } from './features/release-notes/routes';
import { reportRoutes } from './features/reports/routes';
import { retestRoutes } from './features/retests/routes';
import { riskTypeRoutes } from './features/risk-types/routes';
import { riskGroupRoutes } from './features/risks/group-routes';
import { riskRoutes } from './features/risks/routes';
import { roleRoutes } from './features/roles/routes';
import { scannerRoutes } from './features/scanners/routes';
import { scanRoutes } from './features/scans/routes';
import { scopeRoutes } from './features/scope/routes';
import { searchTermRoutes } from './features/search-terms/routes';
import { settingRoutes } from './features/settings/routes';
import { setupRoutes } from './features/setup/routes';
import { severityRoutes } from './features/severities/routes';
import { singleSignOnRoutes } from './features/single-sign-on/routes';
import { sourceRoutes } from './features/sources/routes';
import { stixRoutes } from './features/stix/routes';
import { supplierRatingRoutes } from './features/supplier-ratings/routes';
import { supplierRoutes } from './features/suppliers/routes';
import { supportRoutes } from './features/support/routes';
import { surfaceWebRoutes } from './features/surface-web/routes';
import { tagRoutes } from './features/tags/routes';
import { takedownRoutes } from './features/takedowns/routes';
import { termRoutes } from './features/terms/routes';
import { threatScoreRoutes } from './features/threat-scores/routes';
import { userRoutes } from './features/users/routes';
import { vipProfileRoutes } from './features/vip-profiles/routes';
import { vulnerabilityRoutes } from './features/vulnerabilities/routes';
import type { Route } from './platform/http/route';

export const ROUTES: Route[] = [
  ...activityRoutes,
  ...assetGraphRoutes,
  ...assetRoutes,
  ...attackVectorRoutes,
  ...auditRoutes,
  ...authRoutes,
  ...brandRoutes,
  ...bulkOperationRoutes,
  ...changeFeedRoutes,
  ...checkRoutes,
  ...commentRoutes,
  ...conversationRoutes,
  ...kpiRoutes,
  ...reviewQueueRoutes,
  ...companyRoutes,
  ...credentialRoutes,
  ...cveMatchRoutes,
  ...dashboardRoutes,
  ...documentRoutes,
  ...demoAccountRoutes,
  ...diagnosticRoutes,
  ...feedRoutes,
  ...globalIntelRoutes,
  ...importRoutes,
  ...integrationRoutes,
  ...intelligenceRoutes,
  ...invitationRoutes,
  ...jobQueueRoutes,
  ...leakRoutes,
  ...leakSearchRoutes,
  ...licenceRoutes,
  ...liveRiskRoutes,
  ...mailRoutes,
  ...marketingRoutes,
  ...mediaRoutes,
  ...mfaRoutes,
  ...notificationRoutes,
  ...offboardingRoutes,
  ...organisationRoutes,
  ...peopleRoutes,
  ...pluginRoutes,
  ...quoteRoutes,
  ...registrationRoutes,
  ...releaseNoteRoutes,
  ...reportRoutes,
  ...retestRoutes,
  ...riskGroupRoutes,
  ...riskRoutes,
  ...riskTypeRoutes,
  ...roleRoutes,
  ...scannerRoutes,
  ...scanRoutes,
  ...scopeRoutes,
  ...searchTermRoutes,
  ...settingRoutes,
  ...setupRoutes,
  ...severityRoutes,
  ...singleSignOnRoutes,
  ...sourceRoutes,
  ...stixRoutes,
  ...supplierRatingRoutes,
  ...supplierRoutes,
  ...supportRoutes,
  ...surfaceWebRoutes,
  ...tagRoutes,
  ...takedownRoutes,
  ...termRoutes,
  ...threatScoreRoutes,
  ...userRoutes,
  ...vipProfileRoutes,
  ...vulnerabilityRoutes,
];
