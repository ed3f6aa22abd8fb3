import { z } from 'zod';
import { invalid } from '../../platform/errors';
import { batchRoute } from '../../platform/http/batch';
import { csvExportRoute } from '../../platform/http/csv';
import { byUuid, changedCount, item, noContent, uuid, uuidList } from '../../platform/http/fields';
import { listOf } from '../../platform/http/list';
import { route, type Route } from '../../platform/http/route';
import { requireCompany } from '../companies/selection';
import { readSupplierDomain } from '../scope/domain-input';
import { getAssessment } from '../supplier-ratings/queries';
import { SUPPLIER_CSV_COLUMNS } from './csv';
import { disputeRoutes } from './dispute-routes';
import { productRoutes } from './product-routes';
import { getFullSupplier, getSupplier, listSuppliers, portfolioOf } from './queries';
import { ratingRoutes } from './rating-routes';
import {
  fullSupplier,
  impact,
  portfolio,
  supplier,
  supplierChanges,
  supplierListFields,
  supplierListQuery,
} from './schemas';
import { addSupplier, reassess, removeSuppliers, updateSupplier } from './service';

const path = '/v1/suppliers';
const oneCompany = z.strictObject({ company_uuid: uuid.optional() });

function updateRoute(
  suffix: string,
  summary: string,
  body: z.ZodType<z.infer<typeof supplierChanges>>,
): Route {
  return route({
    method: 'PUT',
    path: `${path}/:uuid${suffix}`,
    summary,
    access: 'suppliers:update',
    params: byUuid,
    body,
    response: item(supplier),
    async handle(scope, { params, body: changes }) {
      await updateSupplier(scope, params.uuid, changes);
      return { data: await getSupplier(scope, params.uuid) };
    },
  });
}

export const supplierRoutes: Route[] = [
  ...ratingRoutes,
  ...productRoutes,
  ...disputeRoutes,
  route({
    method: 'GET',
    path,
    summary: 'List suppliers, with their ratings',
    access: 'suppliers:viewAny',
    query: supplierListQuery,
    response: listOf(supplier),
    handle: (scope, { query }) => listSuppliers(scope, query),
  }),
  batchRoute({
    name: 'company-suppliers',
    summary: 'List the suppliers of several companies',
    access: 'suppliers:viewAny',
    query: supplierListFields,
    result: listOf(supplier),
    load: (scope, parent, query) => listSuppliers(scope, { ...query, company_uuid: parent }),
  }),
  batchRoute({
    name: 'assessment-followers',
    summary: 'List who, in reach, follows each of several assessments',
    access: 'suppliers:viewAny',
    query: supplierListFields,
    result: listOf(supplier),
    load: async (scope, parent, query) =>
      listSuppliers(scope, {
        ...query,
        assessment_uuid: (await getAssessment(scope, parent)).uuid,
      }),
  }),
  batchRoute({
    name: 'company-supplier-portfolios',
    summary: "Count several companies' suppliers by grade and business impact",
    access: 'suppliers:viewAny',
    query: {},
    result: portfolio,
    load: portfolioOf,
  }),
  csvExportRoute({
    path: `${path}/csv`,
    summary: 'Export suppliers and their ratings as CSV',
    access: 'suppliers:viewAny',
    fileName: 'all_supplier_risks',
    query: supplierListQuery,
    columns: SUPPLIER_CSV_COLUMNS,
    list: listSuppliers,
  }),
  route({
    method: 'GET',
    path: `${path}/:uuid`,
    summary: "Read a supplier, with its profile, its score's terms and its accreditations",
    access: 'suppliers:view',
    params: byUuid,
    response: item(fullSupplier),
    handle: async (scope, { params }) => ({ data: await getFullSupplier(scope, params.uuid) }),
  }),
  route({
    method: 'POST',
    path,
    summary: 'Follow a supplier by its domain. It is rated within minutes',
    access: 'suppliers:create',
    status: 201,
    body: supplierChanges.extend({
      ...oneCompany.shape,
      domain: z.string().trim().min(1).max(2048),
    }),
    response: item(supplier),
    async handle(scope, { body: { company_uuid: given, domain, ...fields } }) {
      const companyUuid = await requireCompany(scope, given);
      const reading = readSupplierDomain(domain);
      if ('refusal' in reading) throw invalid('domain', reading.refusal);
      return {
        data: await getSupplier(
          scope,
          await addSupplier(scope, companyUuid, reading.value, fields),
        ),
      };
    },
  }),
  updateRoute('', 'Change what your company keeps about a supplier', supplierChanges),
  updateRoute(
    '/business-impact',
    "Set a supplier's business impact, or unset it with null",
    z.strictObject({ business_impact: impact.nullable() }),
  ),
  route({
    method: 'POST',
    path: `${path}/:uuid/assess`,
    summary: 'Assess a supplier again now. Follow it with `is_assessing`',
    access: 'suppliers:schedule',
    status: 202,
    throttle: 30,
    params: byUuid,
    response: item(supplier),
    async handle(scope, { params }) {
      await reassess(scope, params.uuid);
      return { data: await getSupplier(scope, params.uuid) };
    },
  }),
  route({
    method: 'DELETE',
    path: `${path}/:uuid`,
    summary: 'Stop following a supplier',
    access: 'suppliers:create',
    status: 204,
    params: byUuid,
    response: noContent,
    handle: (scope, { params }) => removeSuppliers(scope, [params.uuid]).then(() => undefined),
  }),
  route({
    method: 'DELETE',
    path,
    summary: 'Stop following several suppliers: all or nothing',
    access: 'suppliers:create',
    body: z.object({ uuids: uuidList }),
    response: changedCount,
    handle: async (scope, { body }) => ({
      data: { count: await removeSuppliers(scope, body.uuids) },
    }),
  }),
];
