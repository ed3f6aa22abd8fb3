import type { Resolvers } from '../../generated/resolvers';

export const brandResolvers: Resolvers = {};
