import { connection } from '../../connection';
import { lower, upper, withoutNulls } from '../../conversions';
import type { Resolvers } from '../../generated/resolvers';
import { idOf } from '../../ids';
import { companyOf } from '../companies/references';

export const assetResolvers: Resolvers = {
  Company: {
    assets({ uuid }, args, { loaders }) {
      const { search, types } = withoutNulls(args.filter ?? {});
      return connection(args, { search, type: types?.map((type) => lower(type)) }, (query) =>
        loaders.forParent('/v1/batches/company-assets', uuid, query),
      );
    },
  },
  Asset: {
    id: idOf('Asset'),
    type: (asset) => upper(asset.type),
    company: companyOf,
    host: (asset, _args, { loaders }) => loaders.byUuid('/v1/assets', asset.parent_uuid),
    firstSeenAt: (asset) => asset.first_seen_at,
    lastSeenAt: (asset) => asset.last_seen_at,
  },
};
