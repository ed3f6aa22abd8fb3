import type { Furnishing } from './furnishing';

export const checks: Furnishing = { furnish: async () => ({}), sharedTables: ['checks'] };
