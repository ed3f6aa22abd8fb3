import type { MutationResolvers } from '../../generated/resolvers';
import { uuidOf, uuidsOf } from '../../ids';
import { payload } from '../../payload';

const COLLECTIONS = {
  WEB_APPLICATION: '/v1/web-applications',
  STORAGE_BUCKET: '/v1/storage-buckets',
  GIT_REPOSITORY: '/v1/git-repos',
  SOCIAL_MEDIA_ACCOUNT: '/v1/social-media-accounts',
} as const;

function reviewing(decision: 'approve' | 'reject' | 'unreject'): MutationResolvers['assetApprove'] {
  return (_, { input }, context) =>
    payload(context, { assets: [] }, async () => {
      const body = { uuids: uuidsOf('Asset', input.ids), decision };
      return { assets: (await context.api.post('/v1/assets/review', { body })).data };
    });
}

export const assetMutations: MutationResolvers = {
  assetCreate: (_, { input: { type, value, companyId } }, context) =>
    payload(context, {}, async () => {
      const body = { value, company_uuid: uuidOf('Company', companyId ?? undefined, 'companyId') };
      return { asset: (await context.api.post(COLLECTIONS[type], { body })).data };
    }),
  assetDelete: (_, { input: { ids } }, context) =>
    payload(context, { deletedIds: [] }, async () => {
      await context.api.delete('/v1/assets', { body: { uuids: uuidsOf('Asset', ids) } });
      return { deletedIds: ids };
    }),
  assetRatingChange: (_, { input }, context) =>
    payload(context, { assets: [] }, async () => {
      const body = { uuids: uuidsOf('Asset', input.ids), risk_index: input.ratingIndex ?? null };
      return { assets: (await context.api.put('/v1/assets', { body })).data };
    }),
  assetTagsChange: (_, { input }, context) =>
    payload(context, { assets: [] }, async () => {
      const body = {
        uuids: uuidsOf('Asset', input.ids),
        add_tag_uuids: uuidsOf('Tag', input.addTagIds ?? [], 'addTagIds'),
        remove_tag_uuids: uuidsOf('Tag', input.removeTagIds ?? [], 'removeTagIds'),
      };
      return { assets: (await context.api.put('/v1/assets', { body })).data };
    }),
  assetApprove: reviewing('approve'),
  assetReject: reviewing('reject'),
  assetRestore: reviewing('unreject'),
};
