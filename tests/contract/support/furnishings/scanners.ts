import { endRun, endTarget, holdRun } from '../../../../api/features/scanners/endings';
import { locateScanner } from '../../../../api/features/scanners/installation';
import { openRun } from '../../../../api/features/scanners/runs';
import { SCANNER_KEYS } from '../../../../api/features/scanners/tables';
import { nextTarget } from '../../../../api/features/scanners/worker';
import { jobActor } from '../../../../api/platform/access/actor';
import { rowsOf } from '../accounts';
import { dataOf } from '../replies';
import type { Furnishing } from './furnishing';

const PATHS = {
  'scanner-runs': 'nmap',
  'discovery-scans': 'nmap',
  'vulnerability-scans': 'tsunami',
  'tsunami-scans': 'tsunami',
};

export const scanners: Furnishing = {
  async furnish(demo, { admin, company, label, values }) {
    const [site] = await admin.read(`/v1/web-applications?search=www.${label}`);
    const enabled = (uuid) => ({ uuids: [uuid], enabled: true });
    const assets = await rowsOf(
      demo,
      // As if staff had authorised them. They are documentation addresses, which OFFLINE refuses.
      'update assets set is_authorised = true where uuid = any($1) returning *',
      [[values.address, site.uuid]],
    );
    const named: Record<string, string> = { site: site.uuid };
    for (const scanner of SCANNER_KEYS) {
      await locateScanner(demo.services, scanner);
      const own = assets.filter(({ uuid }) => (uuid === site.uuid) === (scanner === 'nuclei'));
      await demo.services.transact(jobActor(company), async (scope) => {
        // Three, as a list needs to be paged.
        const request = { companyUuid: company, scanner, trigger: 'manual' } as const;
        const uuid = await openRun(scope, request, [...own, ...own, ...own]);
        for (let target; (target = await nextTarget(scope, uuid));) {
          await endTarget(scope, target, { status: 'failed', note: label });
          named[`${scanner}Target`] = target.uuid;
        }
        await endRun(scope, await holdRun(scope, company, uuid));
        named[`${scanner}Run`] = uuid;
      });
    }
    // No real run has an asset thrice, and its latest result must be one of them.
    await rowsOf(
      demo,
      `update scanner_targets set created_at = created_at + position * interval '1 ms' where company_uuid = $1`,
      [company],
    );
    await dataOf(admin.put('/v1/vulnerability-scan-scopes', enabled(values.address)));
    await dataOf(admin.put('/v1/web-application-scanners', enabled(site.uuid)));
    return { ...named, run: named.nmapRun, scannerRun: named.tsunamiRun };
  },
  collections: {
    ...Object.fromEntries(Object.entries(PATHS).map(([path, key]) => [path, `${key}Run`])),
    // Scanners belong to no company.
    scanners: 'riskType',
    'vulnerability-scan-scopes': 'address',
    'web-application-scanners': 'site',
  },
  batches: {
    'company-scan-scopes': 'address',
    'company-scanner-runs': 'run',
    'run-targets': 'nmapTarget',
  },
  exceptions: {
    ...Object.fromEntries(
      Object.entries(PATHS).map(([path, key]) => [
        `GET /v1/${path}/{uuid}/hosts uuids`,
        `${key}Target`,
      ]),
    ),
    'POST /v1/discovery-scans/run asset_uuids': 'address',
    'POST /v1/tsunami-scans asset_uuids': 'address',
    'POST /v1/web-application-scanners/run asset_uuids': 'site',
  },
  plainValues: { scan_id: () => 'Swept' },
  idTypes: { assetIds: 'Asset', scanner: 'ScannerRun' },
  sharedTables: ['scanners'],
};
