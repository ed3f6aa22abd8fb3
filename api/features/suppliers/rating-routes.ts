import { z } from 'zod';
import type { Scope } from '../../platform/access/scope';
import { batchRoute } from '../../platform/http/batch';
import { byUuid, item, MAX_BULK } from '../../platform/http/fields';
import { route, type Route } from '../../platform/http/route';
import {
  accreditationsOf,
  enterAccreditation,
  removeAccreditation,
} from '../supplier-ratings/accreditations';
import { activeFindings, groupsOf } from '../supplier-ratings/groups';
import { trendOf } from '../supplier-ratings/queries';
import {
  accreditationEntry,
  accreditationState,
  findingFilterFields,
  findingGroup,
  trend,
  type FindingFilter,
  type FindingGroup,
} from '../supplier-ratings/schemas';
import { findingsOfProduct, listProducts } from './products';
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

export const ratingRoutes: Route[] = [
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
