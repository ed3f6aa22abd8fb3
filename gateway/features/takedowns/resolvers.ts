import type { Resolvers } from '../../generated/resolvers';

export const takedownResolvers: Resolvers = {};
