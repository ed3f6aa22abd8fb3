import type { Resolvers } from '../../generated/resolvers';

export const scannerResolvers: Resolvers = {};
