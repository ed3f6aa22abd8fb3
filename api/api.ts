import type { FastifyInstance } from 'fastify';
import type { Logger } from 'pino';
import { CHECKS } from './checks/checks';
import { ALERT_JOBS } from './features/alerts/jobs';
import { authenticate } from './features/auth/authenticate';
import { AUTH_JOBS } from './features/auth/jobs';
import { devLoginRoute } from './features/auth/routes';
import { BRAND_JOBS } from './features/brand/jobs';
import { bulkJob } from './features/bulk-operations/job';
import { CHANGE_FEED_JOBS } from './features/change-feed/jobs';
import { stopWatching } from './features/change-feed/watcher';
import { seedChecks } from './features/checks/catalogue';
import { credentialCleanupJob } from './features/credentials/jobs';
import { mountRequestLog } from './features/credentials/request-log';
import { CVE_MATCH_JOBS } from './features/cve-matches/jobs';
import { demoTaskJob } from './features/demo-accounts/tasks';
import { pingJob } from './features/diagnostics/probes/workers';
import { FEED_JOBS } from './features/feeds/jobs';
import { followLicencesJob } from './features/free-licence/following';
import { importJob } from './features/imports/job';
import { importUpkeepJobs } from './features/imports/upkeep';
import { INTEGRATION_JOBS } from './features/integrations/jobs';
import { LEAK_JOBS } from './features/leaks/jobs';
import { LICENCE_JOBS } from './features/licences/jobs';
import { LIVE_RISK_JOBS } from './features/live-risks/jobs';
import { previewJob } from './features/marketing/previews';
import { NOTIFICATION_JOBS } from './features/notifications/jobs';
import { OFFBOARDING_JOBS } from './features/offboarding/purge';
import { PEOPLE_JOBS } from './features/people/jobs';
import { PLUGIN_JOBS } from './features/plugins/jobs';
import { REPORT_JOBS } from './features/reports/jobs';
import { counterCleanupJob, retentionJob } from './features/retention/job';
import { retestJob } from './features/retests/job';
import { seedRiskTypes } from './features/risk-types/queries';
import { countFoldingJob, dueDatesJob, ignoreExpiryJob } from './features/risks/jobs';
import { SCANNER_JOBS } from './features/scanners/jobs';
import { scanScheduleJob } from './features/scans/schedule';
import { scanJob } from './features/scans/worker';
import { SUPPLIER_JOBS } from './features/supplier-ratings/jobs';
import { SURFACE_WEB_JOBS } from './features/surface-web/jobs';
import { TAKEDOWN_JOBS } from './features/takedowns/jobs';
import { snapshotJob } from './features/threat-scores/service';
import type { Database } from './platform/database/database';
import { vacuumJob } from './platform/database/maintenance';
import { mountRoutes } from './platform/http/mount';
import { describeRoutes } from './platform/http/openapi';
import { mountReference } from './platform/http/reference';
import type { Job } from './platform/jobs';
import { mailPurgeJob, mailSendJob } from './platform/mail/jobs';
import { mailRetryJob } from './platform/mail/retry';
import { openServices, type Services } from './platform/services';
import type { Settings } from './platform/settings/settings';
import { ROUTES } from './routes';

const JOBS: Job[] = [
  ...importUpkeepJobs,
  bulkJob,
  counterCleanupJob,
  countFoldingJob,
  credentialCleanupJob,
  demoTaskJob,
  dueDatesJob,
  ignoreExpiryJob,
  followLicencesJob,
  importJob,
  mailPurgeJob,
  mailRetryJob,
  mailSendJob,
  pingJob,
  previewJob,
  retentionJob,
  retestJob(CHECKS),
  scanJob(CHECKS),
  scanScheduleJob,
  snapshotJob,
  vacuumJob,
  ...ALERT_JOBS,
  ...AUTH_JOBS,
  ...BRAND_JOBS,
  ...CHANGE_FEED_JOBS,
  ...CVE_MATCH_JOBS,
  ...FEED_JOBS,
  ...INTEGRATION_JOBS,
  ...LEAK_JOBS,
  ...LICENCE_JOBS,
  ...LIVE_RISK_JOBS,
  ...NOTIFICATION_JOBS,
  ...OFFBOARDING_JOBS,
  ...PEOPLE_JOBS,
  ...PLUGIN_JOBS,
  ...REPORT_JOBS,
  ...SCANNER_JOBS,
  ...SUPPLIER_JOBS,
  ...SURFACE_WEB_JOBS,
  ...TAKEDOWN_JOBS,
];

export function openApiDocument(): Promise<object> {
  return describeRoutes(ROUTES, '1');
}

/** The database, migrated and seeded with what every installation needs, and the job queue. */
export async function openApi(
  settings: Settings,
  log: Logger,
  opened?: Database,
): Promise<Services> {
  const services = await openServices(settings, log, JOBS, opened);
  await seedRiskTypes(services.database.owner);
  await seedChecks(services.database.owner);
  return services;
}

export async function mountApi(
  server: FastifyInstance,
  services: Services,
  isDev: boolean,
): Promise<void> {
  await mountReference(server);
  await server.register(async (api) => {
    mountRequestLog(api, services);
    api.addHook('preClose', () => stopWatching(services));
    await mountRoutes(api, services, isDev ? [...ROUTES, devLoginRoute] : ROUTES, authenticate);
    let document: Promise<object> | undefined;
    api.get('/v1/openapi.json', () => (document ??= openApiDocument()));
  });
}
