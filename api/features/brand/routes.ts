import { z } from 'zod';
import { pastGuards } from '../../platform/access/scope';
import { audit } from '../../platform/audit';
import { batchRoute } from '../../platform/http/batch';
import { byUuid, item, uuid } from '../../platform/http/fields';
import { listOf } from '../../platform/http/list';
import { route, type Route } from '../../platform/http/route';
import { requireCompany } from '../companies/selection';
import { brandProfileRoutes } from './profile-routes';
import { getLookAlike, listLogoMatches, listLookAlikes } from './queries';
import { rejudge, retire } from './record';
import { brandWatch, logoMatch, logoMatchFields, lookAlike, lookAlikeFields } from './schemas';
import { getBrandWatch, searchNow } from './searches';

const oneCompany = z.strictObject({ company_uuid: uuid.optional() });

export const brandRoutes: Route[] = [
  ...brandProfileRoutes,
  route({
    method: 'GET',
    path: '/v1/look-alikes',
    summary: "List a company's look-alike domains",
    access: 'intelligence:viewAny',
    query: z.strictObject(lookAlikeFields),
    response: listOf(lookAlike),
    handle: (scope, { query }) => listLookAlikes(scope, query),
  }),
  batchRoute({
    name: 'company-look-alikes',
    summary: 'List the look-alike domains of several companies',
    access: 'intelligence:viewAny',
    query: lookAlikeFields,
    result: listOf(lookAlike),
    load: (scope, parent, query) => listLookAlikes(scope, { ...query, company_uuid: parent }),
  }),
  route({
    method: 'PUT',
    path: '/v1/look-alikes/:uuid',
    summary:
      "Say that a look-alike is the company's own, which resolves its risks, or take that back",
    access: 'intelligence:resolve',
    params: byUuid,
    body: z.strictObject({ is_claimed: z.boolean() }),
    response: item(lookAlike),
    async handle(scope, { params, body }) {
      const known = await getLookAlike(scope, params.uuid);
      if (known.is_claimed === body.is_claimed) return { data: known };
      await pastGuards(scope, async (past) => {
        if (body.is_claimed) await retire(past, known, { state: 'ours', is_claimed: true });
        else await rejudge(past, known, { state: 'registered', is_claimed: false });
      });
      await audit(scope, {
        companyUuid: known.company_uuid,
        action: 'look_alike.updated',
        subjectUuids: [known.uuid],
        changes: { ...body, domain: known.domain },
      });
      return { data: await getLookAlike(scope, known.uuid) };
    },
  }),
  route({
    method: 'GET',
    path: '/v1/logo-matches',
    summary: "List a company's logo matches",
    access: 'intelligence:viewAny',
    query: z.strictObject(logoMatchFields),
    response: listOf(logoMatch),
    handle: (scope, { query }) => listLogoMatches(scope, query),
  }),
  batchRoute({
    name: 'company-logo-matches',
    summary: 'List the logo matches of several companies',
    access: 'intelligence:viewAny',
    query: logoMatchFields,
    result: listOf(logoMatch),
    load: (scope, parent, query) => listLogoMatches(scope, { ...query, company_uuid: parent }),
  }),
  route({
    method: 'GET',
    path: '/v1/look-alike-searches',
    summary: "Read the latest search for each of a company's domains",
    access: 'intelligence:viewAny',
    query: oneCompany,
    response: item(brandWatch),
    handle: async (scope, { query }) => ({
      data: await getBrandWatch(scope, await requireCompany(scope, query.company_uuid)),
    }),
  }),
  batchRoute({
    name: 'company-brand-watch',
    summary: 'Read the latest searches of several companies',
    access: 'intelligence:viewAny',
    query: {},
    result: brandWatch,
    load: async (scope, parent) => getBrandWatch(scope, await requireCompany(scope, parent)),
  }),
  route({
    method: 'POST',
    path: '/v1/look-alike-searches',
    summary: "Search for look-alikes of a company's domains now",
    access: 'assets:schedule',
    status: 202,
    throttle: 10,
    body: oneCompany,
    response: item(brandWatch),
    async handle(scope, { body }) {
      const companyUuid = await requireCompany(scope, body.company_uuid);
      await searchNow(scope, companyUuid);
      return { data: await getBrandWatch(scope, companyUuid) };
    },
  }),
];
