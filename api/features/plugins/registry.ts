import { CHECKS } from '../../checks/checks';
import type { Check } from '../../checks/engine/check';
import type { Db } from '../../platform/database/database';
import { LEAK_PLUGINS } from '../leak-searches/plugins';

/** What is known of a plugin without running it. Every check of the engine is one. */
export type Descriptor = Pick<
  Check,
  | 'key'
  | 'name'
  | 'description'
  | 'category'
  | 'mode'
  | 'rules'
  | 'source'
  | 'deadlineSeconds'
  | 'concurrency'
  | 'tunables'
  | 'lacks'
> & { watches: readonly string[]; produces: readonly string[] };

/** These are run by the brand job, outside the engine. */
const BRAND_PLUGINS: Descriptor[] = [
  {
    key: 'look-alikes',
    name: 'Look-alike domains',
    description:
      'Looks up misspellings and imitations of each domain in scope, and sees what the registered ones are used for.',
    category: 'Surface Web Intelligence',
    mode: 'passive',
    watches: ['seed_domain'],
    produces: ['look_alike'],
    deadlineSeconds: 600,
    tunables: [
      {
        key: 'words',
        type: 'words',
        label: 'Words',
        hint: 'Each is joined to the name of a domain, as in example-login.',
        default: 'login,secure,support,account,verify,mail,portal,pay,help,online',
        min: 1,
        max: 100,
      },
    ],
  },
  {
    key: 'logo-search',
    name: 'Logo search',
    description: "Compares the images and icons on look-alike sites with a company's brand images.",
    category: 'Surface Web Intelligence',
    mode: 'passive',
    watches: ['look_alike'],
    produces: ['logo_match'],
    concurrency: 4,
  },
];

export const PLUGINS: ReadonlyMap<string, Descriptor> = new Map(
  [...CHECKS, ...BRAND_PLUGINS, ...LEAK_PLUGINS].map((plugin) => [plugin.key, plugin]),
);

/** The plugins that scans run. */
export const ENGINE_KEYS = CHECKS.map(({ key }) => key);

/** Without it a scan would go on probing addresses that a company's names have left. */
export const ESSENTIAL_PLUGIN = 'dns';

export function descriptorOf(key: string): Descriptor {
  const descriptor = PLUGINS.get(key);
  if (!descriptor) throw new Error(`There is no plugin "${key}".`);
  return descriptor;
}

/** Adds the plugins that are missing. Of the others it renews only what staff cannot edit. */
export async function seedPlugins(owner: Db, keysByCheck: Record<string, string[]>): Promise<void> {
  const rows = [...PLUGINS.values()].map(({ key, name, category }) => {
    const checkKey = Object.keys(keysByCheck).find((check) => keysByCheck[check]?.includes(key));
    if (!checkKey) throw new Error(`The plugin "${key}" belongs to no check of the catalogue.`);
    return { key, name, category, check_key: checkKey };
  });
  await owner
    .insertInto('plugins')
    .values(rows)
    .onConflict((conflict) =>
      conflict.column('key').doUpdateSet((row) => ({
        name: row.ref('excluded.name'),
        category: row.ref('excluded.category'),
        check_key: row.ref('excluded.check_key'),
      })),
    )
    .execute();
}
