import { connection } from '../../connection';
import { lower, sortQuery, upper, withoutNulls } from '../../conversions';
import type { Resolvers } from '../../generated/resolvers';
import { idOf, uuidOf } from '../../ids';
import { payload } from '../../payload';
import { orNull } from '../../upstream';
import { chosenCompany } from '../companies/references';

const SORT_KEYS = { CREATED_AT: 'created_at', NAME: 'file_name' } as const;

export const mediaResolvers: Resolvers = {
  Query: {
    async files(_, args, context) {
      const companyUuid = await chosenCompany(args.filter ?? {}, context);
      if (companyUuid === null) return null;
      const { resource, search } = withoutNulls(args.filter ?? {});
      const filter = {
        company_uuid: companyUuid,
        resource: lower(resource),
        search,
        ...sortQuery(args.sort, SORT_KEYS),
      };
      return connection(args, filter, (query) => context.api.get('/v1/media', { query }));
    },
  },
  Mutation: {
    mediaDelete: (_, { input: { id } }, context) =>
      payload(context, {}, async () => {
        await context.api.delete('/v1/media/{uuid}', { uuid: uuidOf('Media', id) });
        return { deletedId: id };
      }),
  },
  Media: {
    id: idOf('Media'),
    fileName: (file) => file.file_name,
    mimeType: (file) => file.mime_type,
    resource: (file) => upper(file.resource),
    resourceUuid: (file) => file.resource_uuid,
    takedown: (file, _args, { loaders }) =>
      file.resource === 'takedown'
        ? orNull(loaders.byUuid('/v1/takedowns', file.resource_uuid), 403)
        : null,
    vipProfile: (file, _args, { loaders }) =>
      file.resource === 'vip_profile'
        ? orNull(loaders.byUuid('/v1/vip-profiles', file.resource_uuid), 403)
        : null,
    thumbnailUrl: (file) => file.thumbnail_url,
    uploader: (file, _args, { loaders }) =>
      orNull(loaders.byUuid('/v1/users', file.uploader_uuid), 403),
    createdAt: (file) => file.created_at,
  },
};
