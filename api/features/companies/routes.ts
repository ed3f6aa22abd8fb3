import { batchRoute } from '../../platform/http/batch';
import { csvExportRoute, type CsvColumns } from '../../platform/http/csv';
import { byUuid, item, noContent } from '../../platform/http/fields';
import { listOf } from '../../platform/http/list';
import { route, type Route } from '../../platform/http/route';
import { archiveCompany } from '../offboarding/archive';
import { dataAccessRoutes } from './data-access-routes';
import { getCompany, listCompanies } from './queries';
import {
  company,
  companyCreate,
  companyListFields,
  companyListQuery,
  companyUpdate,
  type Company,
} from './schemas';
import { createCompany, updateCompany } from './service';

const CSV_COLUMNS: CsvColumns<Company> = {
  Name: (row) => row.name,
  Organisation: (row) => row.organisation?.name,
  Licence: (row) => row.license.acl_name,
  Expires: (row) => row.license.expires_at,
  Active: (row) => (row.is_active ? 'yes' : 'no'),
  'Threat Score': (row) => row.threat_score,
  Grade: (row) => row.graded_threat_score?.score,
  'Latest Risk': (row) => row.latest_risk,
  'Latest Risk At': (row) => row.latest_risk_at,
  Created: (row) => row.created_at,
  UUID: (row) => row.uuid,
};

export const companyRoutes: Route[] = [
  ...dataAccessRoutes,
  route({
    method: 'GET',
    path: '/v1/companies',
    summary: 'List companies: at least your own',
    access: 'signedIn',
    query: companyListQuery,
    response: listOf(company),
    handle: (scope, { query }) => listCompanies(scope, query),
  }),
  batchRoute({
    name: 'organisation-companies',
    summary: 'List the companies of several organisations',
    access: 'signedIn',
    query: companyListFields,
    result: listOf(company),
    load: (scope, parent, query) => listCompanies(scope, { ...query, organisation_uuid: parent }),
  }),
  csvExportRoute({
    path: '/v1/companies/export/csv',
    summary: 'Export companies as CSV',
    access: 'companies:viewAny',
    fileName: 'companies',
    query: companyListQuery,
    columns: CSV_COLUMNS,
    list: listCompanies,
  }),
  route({
    method: 'GET',
    path: '/v1/companies/:uuid',
    summary: 'Read a company',
    access: 'signedIn',
    params: byUuid,
    response: item(company),
    handle: async (scope, { params }) => ({ data: await getCompany(scope, params.uuid) }),
  }),
  route({
    method: 'POST',
    path: '/v1/companies',
    summary: 'Create a company',
    access: 'companies:create',
    status: 201,
    body: companyCreate,
    response: item(company),
    handle: async (scope, { body }) => ({ data: await createCompany(scope, body) }),
  }),
  route({
    method: 'PUT',
    path: '/v1/companies/:uuid',
    summary: "Change a company's settings or, with companies:update, its licence",
    access: 'companies:updateSettings',
    params: byUuid,
    body: companyUpdate,
    response: item(company),
    handle: async (scope, { params, body }) => ({
      data: await updateCompany(scope, params.uuid, body),
    }),
  }),
  route({
    method: 'DELETE',
    path: '/v1/companies/:uuid',
    summary: 'Archive a company. It is purged after 90 days by default, unless it is renewed',
    access: 'companies:delete',
    status: 204,
    params: byUuid,
    response: noContent,
    async handle(scope, { params }) {
      await archiveCompany(scope, params.uuid);
      return undefined;
    },
  }),
];
