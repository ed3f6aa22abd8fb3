import { z } from 'zod';
import { batchRoute } from '../../platform/http/batch';
import { byUuid, item, uuid } from '../../platform/http/fields';
import { listOf } from '../../platform/http/list';
import { route, type Route } from '../../platform/http/route';
import { requireCompany } from '../companies/selection';
import { getScan, getScanning, listScans } from './queries';
import { scan, scanListFields, scanListQuery, scanning } from './schemas';
import { startScan, stopScan } from './service';

export const scanRoutes: Route[] = [
  route({
    method: 'GET',
    path: '/v1/scans',
    summary: 'List scans, newest first',
    access: 'assets:viewAny',
    query: scanListQuery,
    response: listOf(scan),
    handle: (scope, { query }) => listScans(scope, query),
  }),
  route({
    method: 'GET',
    path: '/v1/scans/:uuid',
    summary: 'Read a scan and its progress',
    access: 'assets:view',
    params: byUuid,
    response: item(scan),
    handle: async (scope, { params }) => ({ data: await getScan(scope, params.uuid) }),
  }),
  route({
    method: 'POST',
    path: '/v1/scans',
    summary: 'Scan a company now, or answer with the scan that is under way',
    access: 'assets:schedule',
    status: 201,
    throttle: 30,
    body: z.strictObject({ company_uuid: uuid.optional() }),
    response: item(scan),
    async handle(scope, { body }) {
      const scanUuid = await startScan(
        scope,
        await requireCompany(scope, body.company_uuid),
        'manual',
      );
      return { data: await getScan(scope, scanUuid) };
    },
  }),
  route({
    method: 'POST',
    path: '/v1/scans/:uuid/stop',
    summary: 'Stop a scan, keeping what it has found',
    access: 'assets:schedule',
    params: byUuid,
    response: item(scan),
    async handle(scope, { params }) {
      await stopScan(scope, params.uuid);
      return { data: await getScan(scope, params.uuid) };
    },
  }),
  batchRoute({
    name: 'company-scans',
    summary: 'List the scans of several companies',
    access: 'assets:viewAny',
    query: scanListFields,
    result: listOf(scan),
    load: (scope, parent, query) => listScans(scope, { ...query, company_uuid: parent }),
  }),
  batchRoute({
    name: 'company-scanning',
    summary: 'Read the last and the next scan of several companies',
    access: 'assets:viewAny',
    query: {},
    result: scanning,
    load: getScanning,
  }),
];
