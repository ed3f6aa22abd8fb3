import type { Resolvers } from '../../generated/resolvers';

export const mediaResolvers: Resolvers = {};
