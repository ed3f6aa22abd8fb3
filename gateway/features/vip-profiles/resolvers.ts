import type { Resolvers } from '../../generated/resolvers';

export const vipProfileResolvers: Resolvers = {};
