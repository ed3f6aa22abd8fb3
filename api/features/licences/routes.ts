import { z } from 'zod';
import type { Scope } from '../../platform/access/scope';
import { csvExportRoute } from '../../platform/http/csv';
import { byUuid, item, storedUuid, uuid } from '../../platform/http/fields';
import { listOf } from '../../platform/http/list';
import { route, type Route } from '../../platform/http/route';
import { getCompany } from '../companies/queries';
import { requireCompany } from '../companies/selection';
import { getOrganisation } from '../organisations/queries';
import { setAddon } from './addons';
import { setBlocks } from './blocks';
import { USAGE_COLUMNS } from './csv';
import { LIMIT_MESSAGES } from './limits';
import { getLicence, listLicences } from './queries';
import {
  addonLabel,
  blockTotal,
  licence,
  licenceBlock,
  licenceListQuery,
  limitKey,
  limitUse,
  type Licence,
} from './schemas';
import { tierRoutes } from './tier-routes';
import { upgradeRoutes } from './upgrade-routes';

const addon = z
  .object({ company_uuid: storedUuid, label: addonLabel, quantity: z.number() })
  .meta({ id: 'LicenseAddon' });

const QUANTITY = 'The quantity must be a whole number from 0 to 1,000,000.';

const checkQuery = z.strictObject({
  key: limitKey.optional().describe('Left out: only the terms and the expiry are checked.'),
  quantity: z.coerce.number().int().min(1).default(1),
});

const verdict = z.object({
  allowed: z.boolean(),
  key: z.enum([...limitKey.options, 'terms_not_accepted', 'expired']).nullable(),
  message: z.string().nullable(),
});

async function check(
  scope: Scope,
  companyUuid: string,
  { key, quantity }: z.infer<typeof checkQuery>,
): Promise<z.infer<typeof verdict>> {
  const company = await getCompany(scope, await requireCompany(scope, companyUuid));
  if (company.expired)
    return { allowed: false, key: 'expired', message: 'Your licence has expired.' };
  if (!company.terms_accepted && !company.terms_disabled)
    return { allowed: false, key: 'terms_not_accepted', message: 'Terms not accepted.' };
  const use = (await getLicence(scope, companyUuid)).limits.find((limit) => limit.key === key);
  return use && use.limit !== null && (use.used ?? 0) + quantity > use.limit
    ? { allowed: false, key: use.key, message: LIMIT_MESSAGES[use.key] }
    : { allowed: true, key: null, message: null };
}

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
    handle: async (scope, { params, query }) => ({ data: await check(scope, params.uuid, query) }),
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
