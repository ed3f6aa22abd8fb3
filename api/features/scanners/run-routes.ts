import { z } from 'zod';
import { audit } from '../../platform/audit';
import { batchRoute } from '../../platform/http/batch';
import { byUuid, item, name, uuid, uuidList } from '../../platform/http/fields';
import { listOf } from '../../platform/http/list';
import { route, type Route } from '../../platform/http/route';
import { requireCompany } from '../companies/selection';
import { SCANNERS, SCOPED_SCANNERS } from './catalogue';
import { cancelRun } from './endings';
import { getRun, listRuns, listTargets } from './queries';
import { startRun } from './runs';
import {
  runListFields,
  runListQuery,
  scannerRun,
  scannerTarget,
  targetListFields,
  targetListQuery,
} from './schemas';
import { SCANNER_KEYS, type ScannerKey } from './tables';

/** The runs of some scanners, under the path that they are known by. */
function routesOf(path: string, noun: string, among: readonly ScannerKey[]): Route[] {
  return [
    route({
      method: 'GET',
      path,
      summary: `List ${noun}s, newest first`,
      access: 'assets:viewAny',
      query: runListQuery,
      response: listOf(scannerRun),
      handle: (scope, { query }) => listRuns(scope, query, among),
    }),
    route({
      method: 'GET',
      path: `${path}/:uuid`,
      summary: `Read a ${noun} and its progress`,
      access: 'assets:view',
      params: byUuid,
      response: item(scannerRun),
      handle: async (scope, { params }) => ({ data: await getRun(scope, params.uuid, among) }),
    }),
    route({
      method: 'GET',
      path: `${path}/:uuid/hosts`,
      summary: `List the targets of a ${noun}, with their open ports`,
      access: 'assets:view',
      params: byUuid,
      query: targetListQuery,
      response: listOf(scannerTarget),
      handle: (scope, { params, query }) => listTargets(scope, params.uuid, query, among),
    }),
    route({
      method: 'POST',
      path: `${path}/:uuid/cancel`,
      summary: `Cancel a ${noun}, keeping the results of the targets that are done`,
      access: 'assets:schedule',
      params: byUuid,
      response: item(scannerRun),
      async handle(scope, { params }) {
        const run = await getRun(scope, params.uuid, among);
        await cancelRun(scope, run.company_uuid, run.uuid);
        return { data: await getRun(scope, run.uuid) };
      },
    }),
  ];
}

function startRoute(path: string, scanner: ScannerKey): Route {
  return route({
    method: 'POST',
    path,
    summary: `Run ${SCANNERS[scanner].name} now, or add the targets to the run that is under way`,
    access: 'assets:schedule',
    status: 201,
    throttle: 60,
    body: z.strictObject({
      company_uuid: uuid.optional(),
      asset_uuids: uuidList.optional().describe("Left out: all of the company's targets."),
    }),
    response: item(scannerRun),
    async handle(scope, { body }) {
      const companyUuid = await requireCompany(scope, body.company_uuid);
      const runUuid = await startRun(scope, {
        companyUuid,
        scanner,
        trigger: 'manual',
        assetUuids: body.asset_uuids,
      });
      return { data: await getRun(scope, runUuid) };
    },
  });
}

export const runRoutes: Route[] = [
  ...routesOf('/v1/scanner-runs', 'scanner run', SCANNER_KEYS),
  ...routesOf('/v1/discovery-scans', 'discovery scan', ['nmap']),
  ...routesOf('/v1/vulnerability-scans', 'vulnerability scan', SCOPED_SCANNERS),
  ...routesOf('/v1/tsunami-scans', 'Tsunami scan', ['tsunami']),
  startRoute('/v1/discovery-scans/run', 'nmap'),
  startRoute('/v1/tsunami-scans', 'tsunami'),
  startRoute('/v1/web-application-scanners/run', 'nuclei'),
  route({
    method: 'PUT',
    path: '/v1/vulnerability-scans/:uuid',
    summary: "Change a vulnerability scan's reference. Its other fields are read-only",
    access: 'checks:update',
    params: byUuid,
    body: z.object({ scan_id: name }),
    response: item(scannerRun),
    async handle(scope, { params, body }) {
      const run = await getRun(scope, params.uuid, SCOPED_SCANNERS);
      await scope.db.updateTable('scanner_runs').set(body).where('uuid', '=', run.uuid).execute();
      await audit(scope, {
        companyUuid: run.company_uuid,
        action: 'scanner_run.updated',
        subjectUuids: [run.uuid],
        changes: body,
      });
      return { data: { ...run, ...body } };
    },
  }),
  batchRoute({
    name: 'company-scanner-runs',
    summary: 'List the scanner runs of several companies',
    access: 'assets:viewAny',
    query: runListFields,
    result: listOf(scannerRun),
    load: (scope, parent, query) => listRuns(scope, { ...query, company_uuid: parent }),
  }),
  batchRoute({
    name: 'run-targets',
    summary: 'List the targets of several scanner runs',
    access: 'assets:view',
    query: targetListFields,
    result: listOf(scannerTarget),
    load: listTargets,
  }),
];
