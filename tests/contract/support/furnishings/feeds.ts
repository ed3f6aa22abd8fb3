import type { Furnishing } from './furnishing';

export const feeds: Furnishing = {
  async furnish() {
    return {};
  },
  sharedTables: [
    'breaches',
    'cve_exploitations',
    'cve_forecasts',
    'cve_ranges',
    'cves',
    'leak_posts',
  ],
};
