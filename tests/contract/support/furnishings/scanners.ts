import type { Furnishing } from './furnishing';

export const scanners: Furnishing = { furnish: async () => ({}) };
