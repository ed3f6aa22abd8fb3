import { z } from 'zod';
import { requireStaff } from '../../platform/access/actor';
import { batchRoute } from '../../platform/http/batch';
import { byUuid, item } from '../../platform/http/fields';
import { listFields, listOf } from '../../platform/http/list';
import { route, type Route } from '../../platform/http/route';
import { listCompanies } from '../companies/queries';
import { company, companyCreate, companyListQuery } from '../companies/schemas';
import { createCompany } from '../companies/service';
import { brandRoutes } from './brand-routes';
import { providerBrand } from './branding';
import { getLedOrganisation, getOrganisation, listOrganisations } from './queries';
import {
  companySettings,
  companySettingsUpdate,
  detailsUpdate,
  organisation,
  organisationStats,
  presentOrganisation,
  sellerDetails,
} from './schemas';
import { updateOrganisation, updateProvider } from './service';
import { getStats } from './stats';

export const organisationRoutes: Route[] = [
  ...brandRoutes,
  route({
    method: 'GET',
    path: '/v1/organisations',
    summary: "List organisations: for a customer, their company's own",
    access: 'signedIn',
    query: z.strictObject(listFields('name')),
    response: listOf(organisation),
    handle: (scope, { query }) => listOrganisations(scope, query),
  }),
  ...['/v1/organisations/:uuid', '/v1/organisations/:uuid/settings'].flatMap((path) => [
    route({
      method: 'GET',
      path,
      summary: 'Read an organisation',
      access: 'signedIn',
      params: byUuid,
      response: item(organisation),
      handle: async (scope, { params }) => ({ data: await getOrganisation(scope, params.uuid) }),
    }),
    route({
      method: 'PUT',
      path,
      summary: "Change an organisation's name, sales address or postal address",
      access: 'organisations:updateSettings',
      params: byUuid,
      body: detailsUpdate,
      response: item(organisation),
      handle: async (scope, { params, body }) => ({
        data: presentOrganisation(await updateOrganisation(scope, params.uuid, body)),
      }),
    }),
  ]),
  route({
    method: 'GET',
    path: '/v1/organisations/:uuid/company-settings',
    summary: "Read what an organisation does with its companies' notifications",
    access: 'organisations:view',
    params: byUuid,
    response: item(companySettings),
    handle: async (scope, { params }) => ({ data: await getLedOrganisation(scope, params.uuid) }),
  }),
  batchRoute({
    name: 'organisation-company-settings',
    summary: 'Read the company settings of several organisations',
    access: 'organisations:view',
    query: {},
    result: companySettings,
    load: getLedOrganisation,
  }),
  route({
    method: 'PUT',
    path: '/v1/organisations/:uuid/company-settings',
    summary: 'Forward the notifications of the companies that have granted access to one address',
    access: 'organisations:updateSettings',
    params: byUuid,
    body: companySettingsUpdate,
    response: item(companySettings),
    handle: async (scope, { params, body }) => ({
      data: await updateOrganisation(scope, params.uuid, body),
    }),
  }),
  route({
    method: 'GET',
    path: '/v1/organisations/:uuid/stats',
    summary: "Count an organisation's companies, licences, grades and risks",
    access: 'organisations:viewStats',
    params: byUuid,
    response: item(organisationStats),
    handle: async (scope, { params }) => ({ data: await getStats(scope, params.uuid) }),
  }),
  batchRoute({
    name: 'organisation-stats',
    summary: 'Read the stats of several organisations',
    access: 'organisations:viewStats',
    query: {},
    result: organisationStats,
    load: getStats,
  }),
  route({
    method: 'GET',
    path: '/v1/organisations/:uuid/companies',
    summary: "List an organisation's companies",
    access: 'organisations:viewCompanies',
    params: byUuid,
    query: companyListQuery.omit({ organisation_uuid: true }),
    response: listOf(company),
    async handle(scope, { params, query }) {
      const { uuid } = await getOrganisation(scope, params.uuid);
      return listCompanies(scope, { ...query, organisation_uuid: uuid });
    },
  }),
  route({
    method: 'POST',
    path: '/v1/organisations/:uuid/companies',
    summary: 'Create a company within an organisation',
    access: 'companies:create',
    status: 201,
    params: byUuid,
    body: companyCreate.omit({ organisation_uuid: true }),
    response: item(company),
    async handle(scope, { params, body }) {
      const { uuid } = await getLedOrganisation(scope, params.uuid);
      return { data: await createCompany(scope, { ...body, organisation_uuid: uuid }) };
    },
  }),
  route({
    method: 'GET',
    path: '/v1/provider',
    summary: 'Read who runs this installation. Staff only',
    access: 'settings:view',
    response: item(sellerDetails),
    async handle(scope) {
      requireStaff(scope.actor);
      return { data: await providerBrand(scope) };
    },
  }),
  route({
    method: 'PUT',
    path: '/v1/provider',
    summary:
      "Set the name and addresses on the provider's quotes, and its sales contact. Staff only",
    access: 'settings:update',
    body: detailsUpdate,
    response: item(sellerDetails),
    async handle(scope, { body }) {
      await updateProvider(scope, body);
      return { data: await providerBrand(scope) };
    },
  }),
];
