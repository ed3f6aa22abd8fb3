import type { Resolvers } from '../../generated/resolvers';
import { idOf, uuidOf } from '../../ids';
import { payload } from '../../payload';
import { orNull } from '../../upstream';

export const mediaResolvers: Resolvers = {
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
    thumbnailUrl: (file) => file.thumbnail_url,
    uploader: (file, _args, { loaders }) =>
      orNull(loaders.byUuid('/v1/users', file.uploader_uuid), 403),
    createdAt: (file) => file.created_at,
  },
};
