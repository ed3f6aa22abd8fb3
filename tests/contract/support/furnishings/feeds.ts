import { dataOf } from '../replies';
import type { Furnishing } from './furnishing';

export const feeds: Furnishing = {
  async furnish(demo) {
    // Only a feed that is on can be refreshed. Nothing is fetched, as the server is offline.
    await dataOf(demo.staff.put('/v1/sources/kev', { enabled: true }));
    return {};
  },
  sharedTables: [
    'attack_objects',
    'attack_relations',
    'feed_import_steps',
    'feed_imports',
    'feed_states',
    'indicators',
    'leak_groups',
    'malware_families',
    'misp_actors',
    'threat_groups',
    'breaches',
    'cve_exploitations',
    'cve_forecasts',
    'cve_ranges',
    'cves',
    'leak_posts',
  ],
};
