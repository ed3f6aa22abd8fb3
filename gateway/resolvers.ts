import { activityResolvers } from './features/activity/resolvers';
import { assetGraphResolvers } from './features/asset-graph/resolvers';
import { assetResolvers } from './features/assets/resolvers';
import { attackVectorResolvers } from './features/attack-vectors/resolvers';
import { auditResolvers } from './features/audit/resolvers';
import { authResolvers } from './features/auth/resolvers';
import { brandProfileResolvers } from './features/brand/profile';
import { brandResolvers } from './features/brand/resolvers';
import { bulkOperationResolvers } from './features/bulk-operations/resolvers';
import { changeFeedResolvers } from './features/change-feed/resolvers';
import { checkResolvers } from './features/checks/resolvers';
import { commentResolvers } from './features/comments/resolvers';
import { conversationResolvers } from './features/conversations/resolvers';
import { kpiResolvers } from './features/kpis/resolvers';
import { reviewQueueResolvers } from './features/review-queue/resolvers';
import { companyResolvers } from './features/companies/resolvers';
import { credentialResolvers } from './features/credentials/resolvers';
import { cveMatchResolvers } from './features/cve-matches/resolvers';
import { dashboardResolvers } from './features/dashboard/resolvers';
import { documentResolvers } from './features/documents/resolvers';
import { demoAccountResolvers } from './features/demo-accounts/resolvers';
import { diagnosticResolvers } from './features/diagnostics/resolvers';
import { feedResolvers } from './features/feeds/resolvers';
import { adversaryResolvers } from './features/global-intel/adversary-resolvers';
import { incidentResolvers } from './features/global-intel/incident-resolvers';
import { globalIntelResolvers } from './features/global-intel/resolvers';
import { cveResolvers } from './features/global-intel/vulnerability-resolvers';
import { importResolvers } from './features/imports/resolvers';
import { integrationResolvers } from './features/integrations/resolvers';
import { intelligenceResolvers } from './features/intelligence/resolvers';
import { invitationResolvers } from './features/invitations/resolvers';
import { jobQueueResolvers } from './features/job-queue/resolvers';
import { leakResolvers } from './features/leaks/resolvers';
import { licenceResolvers } from './features/licences/resolvers';
import { liveRiskResolvers } from './features/live-risks/resolvers';
import { mailResolvers } from './features/mail/resolvers';
import { marketingResolvers } from './features/marketing/resolvers';
import { mediaResolvers } from './features/media/resolvers';
import { mfaResolvers } from './features/mfa/resolvers';
import { nodeResolvers } from './features/node/resolvers';
import { notificationResolvers } from './features/notifications/resolvers';
import { offboardingResolvers } from './features/offboarding/resolvers';
import { organisationResolvers } from './features/organisations/resolvers';
import { peopleResolvers } from './features/people/resolvers';
import { pluginResolvers } from './features/plugins/resolvers';
import { quoteResolvers } from './features/quotes/resolvers';
import { registrationResolvers } from './features/registration/resolvers';
import { releaseNoteResolvers } from './features/release-notes/resolvers';
import { reportResolvers } from './features/reports/resolvers';
import { riskGroupResolvers } from './features/risk-groups/resolvers';
import { riskTypeResolvers } from './features/risk-types/resolvers';
import { riskResolvers } from './features/risks/resolvers';
import { roleResolvers } from './features/roles/resolvers';
import { scannerResolvers } from './features/scanners/resolvers';
import { scanResolvers } from './features/scans/resolvers';
import { scopeResolvers } from './features/scope/resolvers';
import { searchTermResolvers } from './features/search-terms/resolvers';
import { settingResolvers } from './features/settings/resolvers';
import { singleSignOnResolvers } from './features/single-sign-on/resolvers';
import { sourceResolvers } from './features/sources/resolvers';
import { supplierRatingResolvers } from './features/supplier-ratings/resolvers';
import { supplierResolvers } from './features/suppliers/resolvers';
import { supportResolvers } from './features/support/resolvers';
import { surfaceWebResolvers } from './features/surface-web/resolvers';
import { tagResolvers } from './features/tags/resolvers';
import { takedownResolvers } from './features/takedowns/resolvers';
import { termResolvers } from './features/terms/resolvers';
import { threatScoreResolvers } from './features/threat-scores/resolvers';
import { userResolvers } from './features/users/resolvers';
import { vipProfileResolvers } from './features/vip-profiles/resolvers';
import { vulnerabilityResolvers } from './features/vulnerabilities/resolvers';
import type { Resolvers } from './generated/resolvers';

export const RESOLVERS: Resolvers[] = [
  activityResolvers,
  assetGraphResolvers,
  assetResolvers,
  attackVectorResolvers,
  auditResolvers,
  authResolvers,
  brandProfileResolvers,
  brandResolvers,
  bulkOperationResolvers,
  changeFeedResolvers,
  checkResolvers,
  commentResolvers,
  conversationResolvers,
  kpiResolvers,
  reviewQueueResolvers,
  companyResolvers,
  credentialResolvers,
  cveMatchResolvers,
  dashboardResolvers,
  documentResolvers,
  demoAccountResolvers,
  diagnosticResolvers,
  feedResolvers,
  globalIntelResolvers,
  adversaryResolvers,
  cveResolvers,
  incidentResolvers,
  importResolvers,
  integrationResolvers,
  intelligenceResolvers,
  invitationResolvers,
  jobQueueResolvers,
  leakResolvers,
  licenceResolvers,
  liveRiskResolvers,
  mailResolvers,
  marketingResolvers,
  mediaResolvers,
  mfaResolvers,
  nodeResolvers,
  notificationResolvers,
  offboardingResolvers,
  organisationResolvers,
  peopleResolvers,
  pluginResolvers,
  quoteResolvers,
  registrationResolvers,
  releaseNoteResolvers,
  reportResolvers,
  riskGroupResolvers,
  riskResolvers,
  riskTypeResolvers,
  roleResolvers,
  scannerResolvers,
  scanResolvers,
  scopeResolvers,
  searchTermResolvers,
  settingResolvers,
  singleSignOnResolvers,
  sourceResolvers,
  supplierRatingResolvers,
  supplierResolvers,
  supportResolvers,
  surfaceWebResolvers,
  tagResolvers,
  takedownResolvers,
  termResolvers,
  threatScoreResolvers,
  userResolvers,
  vipProfileResolvers,
  vulnerabilityResolvers,
];
