import { rebuildCatalogue } from '../../../../api/features/feeds/catalogue/rebuild';
import { Reading } from '../../../../api/features/feeds/storing/batches';
import { storeEntries } from '../../../../api/features/feeds/storing/store';
import { FEED_FORMATS } from '../../../../api/feeds/formats';
import { readAs } from '../../../../api/feeds/read-feed';
import { SYSTEM } from '../../../../api/platform/access/actor';
import * as files from '../../../fixtures/feed-files';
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

/** Several of each kind, which tie on their times and counts. */
const NAMES = ['Ash', 'Birch', 'Cedar', 'Damson'];
const FILES = [
  files.kevFile([1, 2, 3]),
  files.nvdFile([3, 4, 5].map((number) => files.nvdCve(number))),
  files.attackFile(
    ['intrusion-set', 'malware', 'attack-pattern'].flatMap((type) =>
      NAMES.map((name) => files.stix(type, name)),
    ),
  ),
  files.breachesFile(Object.fromEntries(NAMES.map((name) => [name, 'A retailer was breached.']))),
  files.leakPostsFile(NAMES),
  files.threatFoxFile(NAMES),
];

/** The entries belong to no company, so one server's tenants share one load. */
const loaded = new WeakMap<object, Promise<Record<string, string>>>();

async function load({ staff, services }) {
  // Stored directly, as an import would set jobs going that change the tenants' risks.
  await services.transact(SYSTEM, async (scope) => {
    for (const head of FILES) {
      const format = FEED_FORMATS.find((candidate) => candidate.recognises(head));
      const feed = readAs({ head, chunks: () => [head] }, format);
      for await (const batch of new Reading().batchesOf(feed))
        await storeEntries(scope, feed.key, batch);
    }
    await rebuildCatalogue(scope);
  });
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
