import { connection } from '../../connection';
import type { Resolvers } from '../../generated/resolvers';
import { idOf, uuidOf } from '../../ids';
import { payload } from '../../payload';
import { mediaOf } from '../media/references';

export const brandProfileResolvers: Resolvers = {
  Company: {
    brands: ({ uuid }, args, { loaders }) =>
      connection(args, {}, (query) => loaders.forParent('/v1/batches/company-brands', uuid, query)),
    brandImages: ({ uuid }, args, { loaders }) =>
      connection(args, {}, (query) =>
        loaders.forParent('/v1/batches/company-brand-images', uuid, query),
      ),
  },
  Mutation: {
    brandCreate: (_, { input: { companyId, name } }, context) =>
      payload(context, {}, async () => {
        const body = { name, company_uuid: uuidOf('Company', companyId, 'companyId') ?? undefined };
        return { brand: (await context.api.post('/v1/profiles/brands', { body })).data };
      }),
    brandDelete: (_, { input: { id } }, context) =>
      payload(context, {}, async () => {
        await context.api.delete('/v1/profiles/brands/{uuid}', { uuid: uuidOf('Brand', id) });
        return { deletedId: id };
      }),
    brandImageDelete: (_, { input: { id } }, context) =>
      payload(context, {}, async () => {
        await context.api.delete('/v1/profiles/imageries/{uuid}', {
          uuid: uuidOf('BrandImage', id),
        });
        return { deletedId: id };
      }),
  },
  Brand: { id: idOf('Brand'), createdAt: (brand) => brand.created_at },
  BrandImage: {
    id: idOf('BrandImage'),
    media: mediaOf,
    matchCount: (image) => image.match_count,
    createdAt: (image) => image.created_at,
  },
};
