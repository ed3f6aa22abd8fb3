import { z } from 'zod';
import { batchRoute } from '../../platform/http/batch';
import { csvExportRoute, type CsvColumns } from '../../platform/http/csv';
import { byUuid, item, noContent } from '../../platform/http/fields';
import { listOf } from '../../platform/http/list';
import { route, transferRoute, type Route } from '../../platform/http/route';
import { delivery } from '../invitations/schemas';
import { liveSearch } from '../live-risks/schemas';
import { convertLead } from './conversion';
import { formRoutes } from './form-routes';
import { deleteLead, getLead, listLeads, updateLead } from './leads';
import { listSellers } from './overview';
import { getPreview, startPreview } from './previews';
import { publicFormRoutes } from './public-routes';
import {
  conversion,
  lead,
  leadChanges,
  leadListQuery,
  marketingRow,
  overviewQuery,
  type Lead,
} from './schemas';

const CSV_COLUMNS: CsvColumns<Lead> = {
  'First Name': (row) => row.first_name,
  'Last Name': (row) => row.last_name,
  Email: (row) => row.email,
  Telephone: (row) => row.telephone,
  Company: (row) => row.company_name,
  Domain: (row) => row.domain,
  Status: (row) => row.status,
  Grade: (row) => row.rating?.grade,
  'Threat Score': (row) => row.rating?.score,
  Notes: (row) => row.notes,
  Consent: (row) => row.consent_text,
  Received: (row) => row.created_at,
  UUID: (row) => row.uuid,
};

export const marketingRoutes: Route[] = [
  ...formRoutes,
  ...publicFormRoutes,
  route({
    method: 'GET',
    path: '/v1/leads',
    summary: 'List leads, newest first',
    access: 'leadCaptureForms:viewAny',
    query: leadListQuery,
    response: listOf(lead),
    handle: (scope, { query }) => listLeads(scope, query),
  }),
  csvExportRoute({
    path: '/v1/leads/csv',
    summary: 'Export leads as CSV',
    access: 'leadCaptureForms:viewAny',
    fileName: 'leads',
    query: leadListQuery,
    columns: CSV_COLUMNS,
    list: listLeads,
  }),
  route({
    method: 'GET',
    path: '/v1/leads/:uuid',
    summary: 'Read a lead',
    access: 'leadCaptureForms:view',
    params: byUuid,
    response: item(lead),
    handle: async (scope, { params }) => ({ data: await getLead(scope, params.uuid) }),
  }),
  route({
    method: 'PUT',
    path: '/v1/leads/:uuid',
    summary: "Change a lead's status, notes or domain",
    access: 'leadCaptureForms:update',
    params: byUuid,
    body: leadChanges,
    response: item(lead),
    handle: async (scope, { params, body }) => ({
      data: await updateLead(scope, params.uuid, body),
    }),
  }),
  route({
    method: 'DELETE',
    path: '/v1/leads/:uuid',
    summary: 'Erase a lead',
    access: 'leadCaptureForms:delete',
    status: 204,
    params: byUuid,
    response: noContent,
    async handle(scope, { params }) {
      await deleteLead(scope, params.uuid);
      return undefined;
    },
  }),
  route({
    method: 'GET',
    path: '/v1/leads/:uuid/preview',
    summary: "Read what the passive checks found on a lead's domain. Null if they have not run",
    access: 'leadCaptureForms:view',
    params: byUuid,
    response: item(liveSearch.nullable()),
    handle: async (scope, { params }) => ({ data: await getPreview(scope, params.uuid) }),
  }),
  batchRoute({
    name: 'lead-previews',
    summary: 'Read the previews of several leads',
    access: 'leadCaptureForms:view',
    query: {},
    result: liveSearch.nullable(),
    load: getPreview,
  }),
  route({
    method: 'POST',
    path: '/v1/leads/:uuid/preview',
    summary: "Run the passive checks on a lead's domain again",
    access: 'leadCaptureForms:update',
    status: 202,
    throttle: 20,
    params: byUuid,
    response: item(lead),
    async handle(scope, { params }) {
      await startPreview(scope, params.uuid);
      return { data: await getLead(scope, params.uuid) };
    },
  }),
  transferRoute({
    method: 'POST',
    path: '/v1/leads/:uuid/convert',
    summary: 'Make a company of a lead, with its domain in scope. It also needs companies:create',
    access: 'leadCaptureForms:update',
    params: byUuid,
    body: conversion,
    response: z.object({
      data: lead,
      invitation: delivery
        .nullable()
        .describe('Null if none was asked for, or the address has an account.'),
    }),
    handle: (inScope, { params, body, settings, request: { host } }) =>
      inScope(async (scope) => ({
        invitation: await convertLead(scope, params.uuid, body, { settings, host }),
        data: await getLead(scope, params.uuid),
      })),
  }),
  route({
    method: 'GET',
    path: '/v1/marketing-overview',
    summary: 'Count the forms and leads of each partner. Staff only',
    access: 'leadCaptureForms:viewAny',
    query: overviewQuery,
    response: listOf(marketingRow),
    handle: (scope, { query }) => listSellers(scope, query),
  }),
];
