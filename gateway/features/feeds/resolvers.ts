import type { Resolvers } from '../../generated/resolvers';

export const feedResolvers: Resolvers = {};
