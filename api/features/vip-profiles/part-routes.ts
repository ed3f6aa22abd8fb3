import { z } from 'zod';
import { requirePermission } from '../../platform/access/actor';
import type { Scope } from '../../platform/access/scope';
import { batchRoute } from '../../platform/http/batch';
import { byUuid, item, uuid } from '../../platform/http/fields';
import { listOf, type Page } from '../../platform/http/list';
import { route, type Route } from '../../platform/http/route';
import { commentText, threadFields } from '../comments/schemas';
import { listRisks } from '../risks/queries';
import {
  risk,
  riskListFields,
  riskListQuery,
  type Risk,
  type RiskListQuery,
} from '../risks/schemas';
import { addMessage, listMessages, vipMessage } from './messages';
import { categoriesOf, recordCategories, scoreOf, topTags, topTagsOf, vipScore } from './overview';
import { getProfile } from './queries';
import type { VipProfile } from './schemas';
import {
  addSetting,
  listSettings,
  removeSetting,
  settingGroups,
  settingType,
  vipSetting,
} from './settings';

const base = '/v1/vip-profiles/:uuid';
const OR_OWN = 'Needs vipProfiles:update, or to be that VIP';

/** One part of a profile, and the batch that reads it for several. */
function partRoutes<Part>(
  name: string,
  what: string,
  schema: z.ZodType<Part>,
  read: (scope: Scope, profile: VipProfile) => Promise<NoInfer<Part>>,
): Route[] {
  const load = async (scope: Scope, profileUuid: string): Promise<Part> =>
    read(scope, await getProfile(scope, profileUuid));
  const access = 'vipProfiles:view';
  return [
    route({
      method: 'GET',
      path: `${base}/${name}`,
      summary: `Read a VIP's ${what}`,
      access,
      params: byUuid,
      response: item(schema),
      handle: async (scope, { params }) => ({ data: await load(scope, params.uuid) }),
    }),
    batchRoute({
      name: `vip-${name}`,
      summary: `Read the ${what} of several VIPs`,
      access,
      query: {},
      result: schema,
      load,
    }),
  ];
}

async function listRecords(
  scope: Scope,
  profileUuid: string | undefined,
  query: RiskListQuery,
): Promise<Page<Risk>> {
  requirePermission(scope.actor, 'risks:viewAny');
  const { company_uuid, person_uuid } = profileUuid ? await getProfile(scope, profileUuid) : query;
  const records = { ...query, company_uuid, person_uuid, onlyVips: true };
  return listRisks(scope, records);
}

export const partOfProfileRoutes: Route[] = [
  ...partRoutes('threat-score', 'threat score', vipScore, scoreOf),
  ...partRoutes('record-categories', 'records by category', recordCategories, categoriesOf),
  ...partRoutes('top-tags', 'most frequent risk types and tags', topTags, topTagsOf),
  ...partRoutes(
    'settings',
    'terms, social media accounts and notes',
    settingGroups,
    (scope, profile) => listSettings(scope, profile.uuid),
  ),
  route({
    method: 'GET',
    path: `${base}/records`,
    summary: "List a VIP's risks",
    access: 'vipProfiles:view',
    params: byUuid,
    query: riskListQuery,
    response: listOf(risk),
    handle: (scope, { params, query }) => listRecords(scope, params.uuid, query),
  }),
  route({
    method: 'GET',
    path: '/v1/vip-profile-records',
    summary: 'List the risks of all VIPs, or of one',
    access: 'vipProfiles:viewAny',
    query: z.strictObject({ ...riskListFields, vip_profile_uuid: uuid.optional() }),
    response: listOf(risk),
    handle: (scope, { query }) => listRecords(scope, query.vip_profile_uuid, query),
  }),
  route({
    method: 'GET',
    path: `${base}/comments`,
    summary: "List a VIP's messages: all for the VIP and staff, and for others their own",
    access: 'vipProfiles:view',
    params: byUuid,
    query: z.strictObject(threadFields),
    response: listOf(vipMessage),
    handle: (scope, { params, query }) => listMessages(scope, params.uuid, query),
  }),
  batchRoute({
    name: 'vip-comments',
    summary: 'List the messages of several VIPs',
    access: 'vipProfiles:view',
    query: threadFields,
    result: listOf(vipMessage),
    load: listMessages,
  }),
  route({
    method: 'POST',
    path: `${base}/comments`,
    summary: `Write a message on a profile. ${OR_OWN}`,
    access: 'vipProfiles:view',
    status: 201,
    params: byUuid,
    body: z.object({
      comment: commentText,
      notify: z
        .boolean()
        .optional()
        .describe(
          "True unless given. False mails nobody, and leaves the conversation's state as it is.",
        ),
    }),
    response: item(vipMessage),
    handle: async (scope, { params, body }) => ({
      data: await addMessage(scope, params.uuid, body.comment, body.notify),
    }),
  }),
  route({
    method: 'POST',
    path: `${base}/settings`,
    summary: `Add a term, a social media account or a note. ${OR_OWN}`,
    access: 'vipProfiles:view',
    status: 201,
    params: byUuid,
    body: z.object({ type: settingType, value: z.string().trim().min(1).max(2048) }),
    response: item(vipSetting),
    handle: async (scope, { params, body }) => ({
      data: await addSetting(scope, params.uuid, body),
    }),
  }),
  route({
    method: 'DELETE',
    path: '/v1/vip-profile-settings/:uuid',
    summary: `Remove a setting, and answer with its profile's uuid. ${OR_OWN}`,
    access: 'vipProfiles:view',
    params: byUuid,
    response: item(vipSetting.pick({ vip_profile_uuid: true })),
    handle: async (scope, { params }) => ({
      data: { vip_profile_uuid: await removeSetting(scope, params.uuid) },
    }),
  }),
];
