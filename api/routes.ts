import { activityRoutes } from './features/activity/routes';
import { assetGraphRoutes } from './features/asset-graph/routes';
import { assetRoutes } from './features/assets/routes';
import { authRoutes } from './features/auth/routes';
import { brandRoutes } from './features/brand/routes';
import { checkRoutes } from './features/checks/routes';
import { commentRoutes } from './features/comments/routes';
import { companyRoutes } from './features/companies/routes';
import { dashboardRoutes } from './features/dashboard/routes';
import { importRoutes } from './features/imports/routes';
import { intelligenceRoutes } from './features/intelligence/routes';
import { liveRiskRoutes } from './features/live-risks/routes';
import { mailRoutes } from './features/mail/routes';
import { mediaRoutes } from './features/media/routes';
import { organisationRoutes } from './features/organisations/routes';
import { pluginRoutes } from './features/plugins/routes';
import { retestRoutes } from './features/retests/routes';
import { riskTypeRoutes } from './features/risk-types/routes';
import { riskGroupRoutes } from './features/risks/group-routes';
import { riskRoutes } from './features/risks/routes';
import { scannerRoutes } from './features/scanners/routes';
import { scanRoutes } from './features/scans/routes';
import { scopeRoutes } from './features/scope/routes';
import { setupRoutes } from './features/setup/routes';
import { severityRoutes } from './features/severities/routes';
import { sourceRoutes } from './features/sources/routes';
import { tagRoutes } from './features/tags/routes';
import { takedownRoutes } from './features/takedowns/routes';
import { threatScoreRoutes } from './features/threat-scores/routes';
import { userRoutes } from './features/users/routes';
import { vulnerabilityRoutes } from './features/vulnerabilities/routes';
import type { Route } from './platform/http/route';

export const ROUTES: Route[] = [
  ...activityRoutes,
  ...assetGraphRoutes,
  ...assetRoutes,
  ...authRoutes,
  ...brandRoutes,
  ...checkRoutes,
  ...commentRoutes,
  ...companyRoutes,
  ...dashboardRoutes,
  ...importRoutes,
  ...intelligenceRoutes,
  ...liveRiskRoutes,
  ...mailRoutes,
  ...mediaRoutes,
  ...organisationRoutes,
  ...pluginRoutes,
  ...retestRoutes,
  ...riskGroupRoutes,
  ...riskRoutes,
  ...riskTypeRoutes,
  ...scannerRoutes,
  ...scanRoutes,
  ...scopeRoutes,
  ...setupRoutes,
  ...severityRoutes,
  ...sourceRoutes,
  ...tagRoutes,
  ...takedownRoutes,
  ...threatScoreRoutes,
  ...userRoutes,
  ...vulnerabilityRoutes,
];
