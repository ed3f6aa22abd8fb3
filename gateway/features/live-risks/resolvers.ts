import type { Resolvers } from '../../generated/resolvers';

export const liveRiskResolvers: Resolvers = {};
