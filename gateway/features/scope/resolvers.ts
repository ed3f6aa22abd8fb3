import type { Resolvers } from '../../generated/resolvers';

export const scopeResolvers: Resolvers = {};
