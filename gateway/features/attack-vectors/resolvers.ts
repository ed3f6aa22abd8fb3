import type { Resolvers } from '../../generated/resolvers';

export const attackVectorResolvers: Resolvers = {};
