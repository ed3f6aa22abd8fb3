import type { Resolvers } from '../../generated/resolvers';

export const checkResolvers: Resolvers = {};
