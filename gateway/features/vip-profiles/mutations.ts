import type { Context } from '../../context';
import { lower } from '../../conversions';
import type { Resolvers } from '../../generated/resolvers';
import { uuidOf, uuidsOf } from '../../ids';
import { payload } from '../../payload';
import type { VipProfileModel } from './models';

function profileUuidOf(input: { vipProfileId: string }): string {
  return uuidOf('VipProfile', input.vipProfileId, 'vipProfileId');
}

async function reloaded(
  { loaders }: Context,
  uuid: string,
): Promise<{ vipProfile: VipProfileModel | null }> {
  return { vipProfile: await loaders.byUuid('/v1/vip-profiles', uuid) };
}

export const vipMutations: Resolvers['Mutation'] = {
  vipProfileCreate: (_, { input }, context) =>
    payload(context, {}, async () => {
      const body = { person_uuid: uuidOf('Person', input.personId, 'personId') };
      return { vipProfile: (await context.api.post('/v1/vip-profiles', { body })).data };
    }),
  vipProfileDelete: (_, { input }, context) =>
    payload(context, {}, async () => {
      await context.api.delete('/v1/vip-profiles/{uuid}', { uuid: profileUuidOf(input) });
      return { deletedId: input.vipProfileId };
    }),
  vipProfileUnguard: (_, { input }, context) =>
    payload(context, { unguardedCount: 0 }, async () => {
      const uuid = profileUuidOf(input);
      const body = {
        risk_uuids: input.riskIds ? uuidsOf('Risk', input.riskIds, 'riskIds') : undefined,
      };
      const { data } = await context.api.post('/v1/vip-profiles/{uuid}/unguard', { uuid, body });
      return { ...(await reloaded(context, uuid)), unguardedCount: data.count };
    }),
  vipProfileImageRemove: (_, { input }, context) =>
    payload(context, {}, async () => {
      const uuid = profileUuidOf(input);
      await context.api.delete('/v1/vip-profiles/{uuid}/image', { uuid });
      return reloaded(context, uuid);
    }),
  vipLoginLink: (_, { input }, context) =>
    payload(context, {}, async () => {
      const person_uuid = uuidOf('Person', input.personId, 'personId') ?? undefined;
      const call = {
        uuid: uuidOf('User', input.userId, 'userId'),
        body: { vip_profile: true, person_uuid },
      };
      return { vipProfile: (await context.api.put('/v1/users/{uuid}/vip-profile', call)).data };
    }),
  vipLoginUnlink: (_, { input }, context) =>
    payload(context, {}, async () => {
      const uuid = uuidOf('User', input.userId, 'userId');
      await context.api.put('/v1/users/{uuid}/vip-profile', { uuid, body: { vip_profile: false } });
      return { user: await context.loaders.byUuid('/v1/users', uuid) };
    }),
  vipSettingAdd: (_, { input }, context) =>
    payload(context, {}, async () => {
      const uuid = profileUuidOf(input);
      const body = { type: lower(input.type), value: input.value };
      await context.api.post('/v1/vip-profiles/{uuid}/settings', { uuid, body });
      return reloaded(context, uuid);
    }),
  vipSettingRemove: (_, { input }, context) =>
    payload(context, {}, async () => {
      const uuid = uuidOf('VipSetting', input.settingId, 'settingId');
      const { data } = await context.api.delete('/v1/vip-profile-settings/{uuid}', { uuid });
      return reloaded(context, data.vip_profile_uuid);
    }),
  vipMessageCreate: (_, { input }, context) =>
    payload(context, {}, async () => {
      const body = { comment: input.body, notify: input.notify ?? undefined };
      const call = { uuid: profileUuidOf(input), body };
      return { message: (await context.api.post('/v1/vip-profiles/{uuid}/comments', call)).data };
    }),
};
