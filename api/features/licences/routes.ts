import { z } from 'zod';
import type { Scope } from '../../platform/access/scope';
import { csvExportRoute } from '../../platform/http/csv';
import { byUuid, item, uuid } from '../../platform/http/fields';
import { listOf } from '../../platform/http/list';
import { route, type Route } from '../../platform/http/route';
import { requireCompany } from '../companies/selection';
import { getOrganisation } from '../organisations/queries';
import { setAddon } from './addons';
import { setBlocks } from './blocks';
import { checkLicence } from './check';
import { USAGE_COLUMNS } from './csv';
import { getLicence, listLicences } from './queries';
import {
  addon,
  addonLabel,
  blockTotal,
  checkQuery,
  licence,
  licenceBlock,
  licenceListQuery,
  limitUse,
  verdict,
  type Licence,
} from './schemas';
import { tierRoutes } from './tier-routes';
import { upgradeRoutes } from './upgrade-routes';

const QUANTITY = 'The quantity must be a whole number from 0 to 1,000,000.';

async function changeBlocks(
  scope: Scope,
  companyUuid: string,
  blocks: number,
): Promise<{ data: Licence }> {
  await setBlocks(scope, companyUuid, blocks);
  return { data: await getLicence(scope, companyUuid) };
}

export const licenceRoutes: Route[] = [
  ...tierRoutes,
  ...upgradeRoutes,
  route({
    method: 'GET',
    path: '/v1/licenses',
    summary: 'List the licences of the companies that you know, with what they use',
    access: 'signedIn',
    query: licenceListQuery,
    response: listOf(licence),
    handle: (scope, { query }) => listLicences(scope, query),
  }),
  csvExportRoute({
    path: '/v1/licenses/csv',
    summary: "Export each company's licence and present usage as CSV, for billing",
    access: 'companies:viewAny',
    fileName: 'licence_usage',
    query: licenceListQuery,
    columns: USAGE_COLUMNS,
    list: listLicences,
  }),
  route({
    method: 'GET',
    path: '/v1/companies/:uuid/license',
    summary: "Read a company's licence, with what it uses",
    access: 'signedIn',
    params: byUuid,
    response: item(licence),
    handle: async (scope, { params }) => ({ data: await getLicence(scope, params.uuid) }),
  }),
  route({
    method: 'GET',
    path: '/v1/companies/:uuid/license/limits',
    summary: "Read a company's limits, with what it uses",
    access: 'signedIn',
    params: byUuid,
    response: item(z.array(limitUse)),
    handle: async (scope, { params }) => ({ data: (await getLicence(scope, params.uuid)).limits }),
  }),
  route({
    method: 'GET',
    path: '/v1/companies/:uuid/license/check',
    summary: "Ask whether a company's licence is in order, and has room for more of one thing",
    access: 'signedIn',
    params: byUuid,
    query: checkQuery,
    response: item(verdict),
    handle: async (scope, { params, query }) => ({
      data: await checkLicence(scope, params.uuid, query),
    }),
  }),
  route({
    method: 'GET',
    path: '/v1/organisations/:uuid/license',
    summary: "Read an organisation's licence: its master company's, with the pool",
    access: 'organisations:view',
    params: byUuid,
    response: item(licence),
    async handle(scope, { params }) {
      const { master_company: master } = await getOrganisation(scope, params.uuid);
      return { data: await getLicence(scope, master.uuid) };
    },
  }),
  route({
    method: 'GET',
    path: '/v1/license-blocks',
    summary: 'List how many blocks each company has',
    access: 'companies:viewAny',
    query: licenceListQuery,
    response: listOf(licenceBlock),
    handle: (scope, { query }) => listLicences(scope, query),
  }),
  route({
    method: 'PUT',
    path: '/v1/license-blocks',
    summary:
      "Set a company's blocks. An organisation hands them out of its pool; staff size the pool",
    access: 'companies:update',
    body: z.object({ company_uuid: uuid, block_count: blockTotal }),
    response: item(licenceBlock),
    handle: (scope, { body }) => changeBlocks(scope, body.company_uuid, body.block_count),
  }),
  route({
    method: 'GET',
    path: '/v1/companies/:uuid/license-blocks',
    summary: 'Read how many blocks a company has',
    access: 'signedIn',
    params: byUuid,
    response: item(licenceBlock),
    handle: async (scope, { params }) => ({ data: await getLicence(scope, params.uuid) }),
  }),
  route({
    method: 'PUT',
    path: '/v1/companies/:uuid/license-blocks',
    summary: "Set a company's blocks",
    access: 'companies:update',
    params: byUuid,
    body: z.object({ block_count: blockTotal }),
    response: item(licenceBlock),
    handle: (scope, { params, body }) => changeBlocks(scope, params.uuid, body.block_count),
  }),
  route({
    method: 'GET',
    path: '/v1/license-addons',
    summary: 'Read how much of each add-on a company has',
    access: 'signedIn',
    query: z.strictObject({ company_uuid: uuid.optional() }),
    response: item(z.array(addon)),
    async handle(scope, { query }) {
      const companyUuid = query.company_uuid ?? (await requireCompany(scope));
      const { addons } = await getLicence(scope, companyUuid);
      return { data: addons.map((held) => ({ ...held, company_uuid: companyUuid })) };
    },
  }),
  route({
    method: 'PUT',
    path: '/v1/license-addons',
    summary: 'Set how much of an add-on a company has in all. An organisation hands out its own',
    access: 'companies:update',
    body: z.object({
      company_uuid: uuid,
      label: addonLabel,
      quantity: z.number().int(QUANTITY).min(0, QUANTITY).max(1e6, QUANTITY),
    }),
    response: item(addon),
    async handle(scope, { body }) {
      await setAddon(scope, body);
      return { data: body };
    },
  }),
];
