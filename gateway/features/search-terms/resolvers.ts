import type { Resolvers } from '../../generated/resolvers';

export const searchTermResolvers: Resolvers = {};
