import type { Furnishing } from './furnishing';

export const takedowns: Furnishing = { furnish: async () => ({}) };
