import type { Furnishing } from './furnishing';

export const brand: Furnishing = { furnish: async () => ({}), sharedTables: ['live_searches'] };
