import { endCheck } from '../../../../api/features/checks/controls';
import { recordPluginRuns } from '../../../../api/features/plugins/runs';
import { logRequests } from '../../../../api/features/sources/requests';
import { jobActor } from '../../../../api/platform/access/actor';
import { now } from '../../../../api/platform/time';
import { rowsOf } from '../accounts';
import type { Furnishing } from './furnishing';

export const checks: Furnishing = {
  async furnish(demo, { company, label }) {
    await demo.services.transact(jobActor(company), async (scope) => {
      const result = { outcome: 'failed', note: label } as const;
      const run = { pluginKey: 'spf', subject: label, durationMs: 5, found: 0, ...result };
      await recordPluginRuns(scope, company, [run]);
      await endCheck(scope, company, 'mail', result);
      const request = { target: label, status: 200, body: label, durationMs: 5, at: now() };
      await logRequests(scope, company, [{ source: 'crtsh', ...request }]);
    });
    // Another plugin than the one that ran, so that clearing its logs leaves the tenant's.
    const [values] = await rowsOf(
      demo,
      `select (select uuid from checks where key = 'mail') as "check",
        (select uuid from plugins where key = 'logo-search') as plugin,
        (select uuid from sources where key = 'crtsh') as source,
        (select uuid from plugin_logs where subject = $1) as "pluginLog",
        (select uuid from source_requests where target = $1) as "sourceRequest"`,
      [label],
    );
    return values;
  },
  collections: { checks: 'check', 'osint-plugins': 'plugin', 'external-search-sources': 'source' },
  batches: { 'plugin-logs': 'pluginLog', 'source-requests': 'sourceRequest' },
  references: { check_uuid: 'check', plugin_uuid: 'plugin', source_uuid: 'source' },
  exceptions: {
    'GET /v1/osint-plugins/logs uuids': 'pluginLog',
    'GET /v1/external-search-sources/request-logs uuids': 'sourceRequest',
  },
  sharedTables: ['checks', 'plugins'],
};
