import type { Resolvers } from '../../generated/resolvers';

export const globalIntelResolvers: Resolvers = {};
