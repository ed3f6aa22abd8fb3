import type { Resolvers } from '../../generated/resolvers';

export const surfaceWebResolvers: Resolvers = {};
