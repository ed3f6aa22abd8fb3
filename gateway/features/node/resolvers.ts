import { MAX_PAGE_SIZE } from '../../connection';
import type { Context } from '../../context';
import { BadInput } from '../../errors';
import type { Resolvers } from '../../generated/resolvers';
import { readGlobalId } from '../../ids';
import { loadNode } from './loading';
import { scalars } from './scalars';

function nodeAt(context: Context, id: string): ReturnType<typeof loadNode> {
  const { type = '', uuid } = readGlobalId(id) ?? {};
  return loadNode(context, type, uuid);
}

export const nodeResolvers: Resolvers = {
  ...scalars,
  Query: {
    node: (_, { id }, context) => nodeAt(context, id),
    nodes(_, { ids }, context) {
      if (ids.length > MAX_PAGE_SIZE)
        throw new BadInput('ids', `Ask for at most ${MAX_PAGE_SIZE} objects at once.`);
      return Promise.all(ids.map((id) => nodeAt(context, id)));
    },
  },
};
