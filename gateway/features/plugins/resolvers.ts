import type { Resolvers } from '../../generated/resolvers';

export const pluginResolvers: Resolvers = {};
