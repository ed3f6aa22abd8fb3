import { z } from 'zod';
import type { Scope } from '../../platform/access/scope';
import { batchRoute } from '../../platform/http/batch';
import { byUuid, item, MAX_BULK, noContent } from '../../platform/http/fields';
import { listOf } from '../../platform/http/list';
import { route, type Route } from '../../platform/http/route';
import {
  accreditationsOf,
  enterAccreditation,
  removeAccreditation,
} from '../supplier-ratings/accreditations';
import { activeFindings, groupsOf } from '../supplier-ratings/groups';
import { getAssessment, trendOf } from '../supplier-ratings/queries';
import {
  accreditationEntry,
  accreditationState,
  findingFilterFields,
  findingGroup,
  trend,
  type FindingFilter,
  type FindingGroup,
} from '../supplier-ratings/schemas';
import {
  decideDispute,
  decision,
  dispute,
  disputeListFields,
  disputeListQuery,
  getDispute,
  listDisputes,
  newDispute,
  openDispute,
} from './disputes';
import {
  addProduct,
  findingsOfProduct,
  getProduct,
  listProducts,
  newProduct,
  productListFields,
  productListQuery,
  removeProduct,
  supplierProduct,
} from './products';
import { getFullSupplier, getSupplier } from './queries';
import { fullSupplier } from './schemas';

async function risksOf(scope: Scope, uuid: string, filter: FindingFilter): Promise<FindingGroup[]> {
  const { assessment_uuid: assessmentUuid } = await getSupplier(scope, uuid);
  const products = await listProducts(scope, {
    supplier_uuid: uuid,
    sort_by: 'name',
    limit: MAX_BULK,
  });
  const listed =
    (filter.review_status ?? 'approved') === 'approved'
      ? products.data.flatMap(findingsOfProduct)
      : [];
  return groupsOf(
    [...(await activeFindings(scope, assessmentUuid, filter, uuid)), ...listed],
    filter,
  );
}

const ratingRoutes: Route[] = [
  route({
    method: 'GET',
    path: '/v1/suppliers/:uuid/trend',
    summary: "Read a supplier's score by month, beside its sector's average",
    access: 'suppliers:view',
    params: byUuid,
    response: item(trend),
    handle: async (scope, { params }) => ({
      data: await trendOf(scope, (await getSupplier(scope, params.uuid)).assessment_uuid),
    }),
  }),
  route({
    method: 'GET',
    path: '/v1/suppliers/:uuid/risks',
    summary: "List a supplier's risks, grouped by name and the worst first",
    access: 'suppliers:view',
    params: byUuid,
    query: z.strictObject(findingFilterFields),
    response: item(z.array(findingGroup)),
    handle: async (scope, { params, query }) => ({
      data: await risksOf(scope, params.uuid, query),
    }),
  }),
  batchRoute({
    name: 'supplier-risks',
    summary: 'List the risks of several suppliers',
    access: 'suppliers:view',
    query: findingFilterFields,
    result: z.array(findingGroup),
    load: risksOf,
  }),
  batchRoute({
    name: 'supplier-accreditations',
    summary: 'List the accreditations of several suppliers',
    access: 'suppliers:view',
    query: {},
    result: z.array(accreditationState),
    load: async (scope, parent) => accreditationsOf(scope, await getSupplier(scope, parent)),
  }),
  route({
    method: 'PUT',
    path: '/v1/suppliers/:uuid/accreditations',
    summary: 'Enter an accreditation that you have seen, for your company alone',
    access: 'suppliers:update',
    params: byUuid,
    body: accreditationEntry,
    response: item(fullSupplier),
    async handle(scope, { params, body }) {
      await enterAccreditation(scope, await getSupplier(scope, params.uuid), body);
      return { data: await getFullSupplier(scope, params.uuid) };
    },
  }),
  route({
    method: 'DELETE',
    path: '/v1/suppliers/:uuid/accreditations',
    summary: 'Remove an accreditation that your company entered',
    access: 'suppliers:update',
    params: byUuid,
    body: accreditationEntry.pick({ accreditation: true }),
    response: item(fullSupplier),
    async handle(scope, { params, body }) {
      await removeAccreditation(scope, await getSupplier(scope, params.uuid), body.accreditation);
      return { data: await getFullSupplier(scope, params.uuid) };
    },
  }),
];

const productRoutes: Route[] = [
  route({
    method: 'GET',
    path: '/v1/supplier-products',
    summary: "List the suppliers' products that a company uses, with their CVEs",
    access: 'suppliers:viewAny',
    query: productListQuery,
    response: listOf(supplierProduct),
    handle: (scope, { query }) => listProducts(scope, query),
  }),
  batchRoute({
    name: 'supplier-products',
    summary: 'List the products of several suppliers',
    access: 'suppliers:viewAny',
    query: productListFields,
    result: listOf(supplierProduct),
    load: (scope, parent, query) => listProducts(scope, { ...query, supplier_uuid: parent }),
  }),
  route({
    method: 'POST',
    path: '/v1/supplier-products',
    summary: "Add one of a supplier's products",
    access: 'suppliers:create',
    status: 201,
    body: newProduct,
    response: item(supplierProduct),
    handle: async (scope, { body }) => ({
      data: await getProduct(scope, await addProduct(scope, body)),
    }),
  }),
  route({
    method: 'DELETE',
    path: '/v1/supplier-products/:uuid',
    summary: 'Remove a product',
    access: 'suppliers:create',
    status: 204,
    params: byUuid,
    response: noContent,
    handle: (scope, { params }) => removeProduct(scope, params.uuid).then(() => undefined),
  }),
];

const disputeRoutes: Route[] = [
  route({
    method: 'GET',
    path: '/v1/supplier-disputes',
    summary: "List disputes of suppliers' findings",
    access: 'suppliers:viewAny',
    query: disputeListQuery,
    response: listOf(dispute),
    handle: (scope, { query }) => listDisputes(scope, query),
  }),
  batchRoute({
    name: 'supplier-disputes',
    summary: "List a company's disputes about several suppliers",
    access: 'suppliers:viewAny',
    query: disputeListFields,
    result: listOf(dispute),
    load: async (scope, parent, query) =>
      listDisputes(scope, { ...query, supplier_uuid: (await getSupplier(scope, parent)).uuid }),
  }),
  batchRoute({
    name: 'assessment-disputes',
    summary: 'List the disputes in reach about several assessments',
    access: 'suppliers:viewAny',
    query: disputeListFields,
    result: listOf(dispute),
    load: async (scope, parent, query) =>
      listDisputes(scope, { ...query, assessment_uuid: (await getAssessment(scope, parent)).uuid }),
  }),
  route({
    method: 'POST',
    path: '/v1/supplier-disputes',
    summary: 'Dispute a finding, for staff to decide',
    access: 'suppliers:update',
    status: 201,
    body: newDispute,
    response: item(dispute),
    handle: async (scope, { body }) => ({
      data: await getDispute(scope, await openDispute(scope, body)),
    }),
  }),
  route({
    method: 'PUT',
    path: '/v1/supplier-disputes/:uuid',
    summary: 'Uphold or decline a dispute (staff only)',
    access: 'suppliers:approve',
    params: byUuid,
    body: decision,
    response: item(dispute),
    async handle(scope, { params, body }) {
      await decideDispute(scope, params.uuid, body);
      return { data: await getDispute(scope, params.uuid) };
    },
  }),
];

export const supplierPartRoutes: Route[] = [...ratingRoutes, ...productRoutes, ...disputeRoutes];
