import type { Resolvers } from '../../generated/resolvers';

export const peopleResolvers: Resolvers = {};
