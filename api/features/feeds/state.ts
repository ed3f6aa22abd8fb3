import { sql, type Updateable } from 'kysely';
import type { FeedEntry } from '../../feeds/entries';
import type { FeedKey } from '../../feeds/feed-format';
import type { Scope } from '../../platform/access/scope';
import type { Database } from '../../platform/database/database';
import type { Tables } from '../../platform/database/tables';
import { SUPPLIER_INTEL } from '../supplier-ratings/queue';
import { rebuildCatalogue } from './catalogue/rebuild';
import { CVES_CHANGED, LEAK_POSTS_CHANGED } from './news';
import type { Changes } from './storing/changes';
import { lockEntries, storeEntries } from './storing/store';

/** A load that changed more than this leaves the planner's statistics out of date. */
const LARGE_LOAD = 2000;

/** What a change to each feed's entries sets going. */
const FOLLOW_UPS: Record<FeedKey, ((scope: Scope) => Promise<void>)[]> = {
  kev: [announceCves],
  epss: [announceCves],
  nvd: [announceCves],
  cve_list: [announceCves],
  attack: [rebuildCatalogue],
  misp: [rebuildCatalogue],
  hibp_breaches: [rematchSuppliers],
  ransomware_live: [rebuildCatalogue, (scope) => scope.enqueue(LEAK_POSTS_CHANGED, {})],
  urlhaus: [rebuildCatalogue, rematchSuppliers],
  threatfox: [rebuildCatalogue, rematchSuppliers],
};

function announceCves(scope: Scope): Promise<void> {
  return scope.enqueue(CVES_CHANGED, {});
}

function rematchSuppliers(scope: Scope): Promise<void> {
  return scope.enqueue(SUPPLIER_INTEL, {});
}

export async function setState(
  { db }: Scope,
  key: FeedKey,
  state: Omit<Updateable<Tables['feed_states']>, 'key'>,
): Promise<void> {
  await db
    .insertInto('feed_states')
    .values({ key, ...state })
    .onConflict((conflict) => conflict.column('key').doUpdateSet(state))
    .execute();
}

/** Noted in the transaction that changed the entries, so that a crash loses no follow-up. */
export async function noteChange({ db }: Scope, key: FeedKey, growth: number): Promise<void> {
  await sql`insert into feed_states (key, entry_count, is_unsettled)
    values (${key}, ${Math.max(0, growth)}, true)
    on conflict (key) do update set is_unsettled = true,
      entry_count = greatest(0, feed_states.entry_count + ${growth})`.execute(db);
}

export async function loadBatch(
  scope: Scope,
  key: FeedKey,
  entries: readonly FeedEntry[],
): Promise<Changes> {
  const changes = await storeEntries(scope, key, entries);
  if (changes.unchanged < entries.length) await noteChange(scope, key, changes.created);
  return changes;
}

/** Ends a load, complete or not. It does nothing unless entries have changed. */
export async function settle(scope: Scope, key: FeedKey): Promise<void> {
  await lockEntries(scope.db);
  const changed = await scope.db
    .updateTable('feed_states')
    .set({ is_unsettled: false })
    .where('key', '=', key)
    .where('is_unsettled', '=', true)
    .returning('key')
    .executeTakeFirst();
  if (changed) for (const followUp of FOLLOW_UPS[key]) await followUp(scope);
}

/** A table at a time, so that others get their turn on the embedded database's one connection. */
export async function tidyAfter(database: Database, { created, updated }: Changes): Promise<void> {
  if (created + updated < LARGE_LOAD) return;
  for (const table of ['cves', 'cve_ranges', 'cve_forecasts', 'indicators', 'leak_posts'])
    await sql`vacuum (analyze) ${sql.id(table)}`.execute(database.owner);
}
