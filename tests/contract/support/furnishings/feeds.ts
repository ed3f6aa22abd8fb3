import { FEED_FILES } from '../../../fixtures/feed-files';
import { dataOf } from '../replies';
import type { Furnishing } from './furnishing';

const LISTS = {
  cve: 'vulnerabilities',
  breach: 'breaches',
  leakPost: 'leak-posts',
  malware: 'malware',
  indicator: 'indicators',
  threatGroup: 'threat-actors',
  technique: 'techniques',
};

/** The entries belong to no company, so one server's tenants share one load. */
const loaded = new WeakMap<object, Promise<Record<string, string>>>();

async function load({ staff }) {
  const formats = ['kev', 'attack', 'hibp', 'ransomware-posts', 'threatfox'];
  await Promise.all(formats.map((format) => staff.importFile(FEED_FILES[format])));
  // Only a feed that is on can be refreshed.
  await dataOf(staff.put('/v1/sources/kev', { enabled: true }));
  const values = {};
  for (const [kind, list] of Object.entries(LISTS)) {
    const [first] = await staff.read(`/v1/global-intel/${list}`);
    Object.assign(values, { [kind]: first.uuid }, first.cve && { cveId: first.cve });
  }
  return values;
}

export const feeds: Furnishing = {
  furnish(demo) {
    if (!loaded.has(demo)) loaded.set(demo, load(demo));
    return loaded.get(demo);
  },
  collections: { 'threat-feeds': 'breach' },
  references: {
    malware_uuid: 'malware',
    technique_uuid: 'technique',
    threat_actor_uuid: 'threatGroup',
  },
  exceptions: {
    ...Object.fromEntries(
      Object.entries(LISTS).map(([kind, list]) => [`GET /v1/global-intel/${list} uuids`, kind]),
    ),
    'GET /v1/global-intel/vulnerabilities/{cve} cve': 'cveId',
  },
  sharedKinds: [...Object.keys(LISTS), 'cveId'],
  sharedTables: [
    'attack_objects',
    'attack_relations',
    'breaches',
    'cve_exploitations',
    'cve_forecasts',
    'cve_ranges',
    'cves',
    'feed_import_steps',
    'feed_imports',
    'feed_states',
    'indicators',
    'leak_groups',
    'leak_posts',
    'malware_families',
    'misp_actors',
    'threat_groups',
  ],
};
