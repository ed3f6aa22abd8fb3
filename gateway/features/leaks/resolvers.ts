import type { Resolvers } from '../../generated/resolvers';

export const leakResolvers: Resolvers = {};
