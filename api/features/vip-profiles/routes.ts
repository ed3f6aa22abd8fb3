import { z } from 'zod';
import { batchRoute } from '../../platform/http/batch';
import { byUuid, changedCount, item, noContent, uuid, uuidList } from '../../platform/http/fields';
import { listOf } from '../../platform/http/list';
import { route, type Route } from '../../platform/http/route';
import { linkAccount, unlinkAccount } from './accounts';
import { geolocationRoutes } from './geolocation-routes';
import { imageRoutes } from './image-routes';
import { partOfProfileRoutes } from './part-routes';
import { getProfile, listProfiles } from './queries';
import { profileListFields, profileListQuery, vipProfile } from './schemas';
import { allowance, createProfile, deleteProfile, getAllowance, unguard } from './service';

export const vipProfileRoutes: Route[] = [
  route({
    method: 'GET',
    path: '/v1/vip-profiles',
    summary: 'List VIP profiles',
    access: 'vipProfiles:viewAny',
    query: profileListQuery,
    response: listOf(vipProfile),
    handle: (scope, { query }) => listProfiles(scope, query),
  }),
  batchRoute({
    name: 'company-vip-profiles',
    summary: 'List the VIP profiles of several companies',
    access: 'vipProfiles:viewAny',
    query: profileListFields,
    result: listOf(vipProfile),
    load: (scope, parent, query) => listProfiles(scope, { ...query, company_uuid: parent }),
  }),
  batchRoute({
    name: 'company-vip-allowance',
    summary: 'Read how many VIPs several companies have, and may have',
    access: 'vipProfiles:viewAny',
    query: {},
    result: allowance,
    load: getAllowance,
  }),
  route({
    method: 'GET',
    path: '/v1/vip-profiles/:uuid',
    summary: 'Read a VIP profile',
    access: 'vipProfiles:view',
    params: byUuid,
    response: item(vipProfile),
    handle: async (scope, { params }) => ({ data: await getProfile(scope, params.uuid) }),
  }),
  ...partOfProfileRoutes,
  ...geolocationRoutes,
  ...imageRoutes,
  route({
    method: 'POST',
    path: '/v1/vip-profiles',
    summary: 'Make a person a VIP, which guards what was found on their personal addresses',
    access: 'vipProfiles:create',
    status: 201,
    body: z.object({ person_uuid: uuid }),
    response: item(vipProfile),
    handle: async (scope, { body }) => ({
      data: await getProfile(scope, await createProfile(scope, body.person_uuid)),
    }),
  }),
  route({
    method: 'POST',
    path: '/v1/vip-profiles/:uuid/unguard',
    summary: "Show a VIP's guarded risks to their company, for good. For that VIP, and for staff",
    access: 'vipProfiles:view',
    inPerson: true,
    params: byUuid,
    body: z.strictObject({ risk_uuids: uuidList.optional().describe('All of them unless given.') }),
    response: changedCount,
    handle: async (scope, { params, body }) => ({
      data: { count: await unguard(scope, params.uuid, body.risk_uuids) },
    }),
  }),
  route({
    method: 'PUT',
    path: '/v1/users/:uuid/vip-profile',
    summary:
      'Confine a user to a VIP profile, which is made if need be, or make them a standard user',
    access: 'users:update',
    params: byUuid,
    body: z.strictObject({
      vip_profile: z.boolean(),
      person_uuid: uuid.optional().describe("Unless given, whoever has the user's address."),
    }),
    response: item(vipProfile.nullable()),
    async handle(scope, { params, body }) {
      if (!body.vip_profile) {
        await unlinkAccount(scope, params.uuid);
        return { data: null };
      }
      return {
        data: await getProfile(scope, await linkAccount(scope, params.uuid, body.person_uuid)),
      };
    },
  }),
  route({
    method: 'DELETE',
    path: '/v1/vip-profiles/:uuid',
    summary:
      'End a profile. Its guarded risks, private addresses, settings and messages are erased',
    access: 'vipProfiles:delete',
    status: 204,
    params: byUuid,
    response: noContent,
    async handle(scope, { params }) {
      await deleteProfile(scope, params.uuid);
      return undefined;
    },
  }),
];
