import { connection } from '../../connection';
import { sortQuery, withoutNulls } from '../../conversions';
import type { Resolvers } from '../../generated/resolvers';
import { idOf, uuidOf, uuidsOf } from '../../ids';
import { payload } from '../../payload';
import { companyOf } from '../companies/references';

const SORT_KEYS = { NAME: 'name', CATEGORY: 'category', CREATED_AT: 'created_at' } as const;

export const tagResolvers: Resolvers = {
  Query: {
    tags(_, args, { api }) {
      const { companyUuid, search } = withoutNulls(args.filter ?? {});
      const filter = { company_uuid: companyUuid, search, ...sortQuery(args.sort, SORT_KEYS) };
      return connection(args, filter, (query) => api.get('/v1/tags', { query }));
    },
  },
  Mutation: {
    tagCreate: (_, { input }, context) =>
      payload(context, {}, async () => {
        const { name, category, isGlobal, companyId } = withoutNulls(input);
        const body = {
          name,
          category,
          is_global: isGlobal,
          company_uuid: uuidOf('Company', companyId, 'companyId'),
        };
        return { tag: (await context.api.post('/v1/tags', { body })).data };
      }),
    tagUpdate: (_, { input: { id, name, category } }, context) =>
      payload(context, {}, async () => {
        const call = {
          uuid: uuidOf('Tag', id),
          body: { name, category: category === null ? '' : category },
        };
        return { tag: (await context.api.put('/v1/tags/{uuid}', call)).data };
      }),
    tagDelete: (_, { input: { ids } }, context) =>
      payload(context, { deletedIds: [] }, async () => {
        await context.api.delete('/v1/tags', { body: { uuids: uuidsOf('Tag', ids) } });
        return { deletedIds: ids };
      }),
  },
  Tag: {
    id: idOf('Tag'),
    category: (tag) => tag.category || null,
    company: companyOf,
    isGlobal: (tag) => tag.company_uuid === null,
    isInUse: (tag) => tag.in_use,
    createdAt: (tag) => tag.created_at,
  },
};
