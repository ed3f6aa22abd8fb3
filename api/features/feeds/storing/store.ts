import type { FeedEntry } from '../../../feeds/entries';
import type { FeedKey } from '../../../feeds/feed-format';
import type { Scope } from '../../../platform/access/scope';
import { lockKey, type Db } from '../../../platform/database/database';
import { groupedBy } from '../../../platform/grouping';
import { rebuildCatalogue } from '../catalogue/rebuild';
import { sumOf, writeChanged, type Changes, type Writing } from './changes';
import { copyExploitations, copyForecasts, writeCves } from './cves';
import { rowOf } from './rows';

/** Loads take turns, a batch at a time, as several feeds write to one CVE. */
export function lockEntries(db: Db): Promise<void> {
  return lockKey(db, 'feed-entries');
}

/** Stores one batch of a feed, in which no entry is repeated. The actor is staff or the product itself. */
export async function storeEntries(
  { db }: Scope,
  feed: FeedKey,
  entries: readonly FeedEntry[],
  writing: Writing = {},
): Promise<Changes> {
  if (!writing.isDryRun) await lockEntries(db);
  const cves = entries.filter((entry) => entry.type === 'cve');
  const rows = entries.filter((entry) => entry.type !== 'cve').map((entry) => rowOf(entry, feed));
  let changes = await writeCves(db, cves, feed, writing);
  for (const [table, own] of groupedBy(rows, (row) => row.table)) {
    const written = await writeChanged(db, table, own, writing);
    changes = sumOf(changes, written);
    if (writing.isDryRun || written.keys.length === 0) continue;
    if (table === 'cve_exploitations') await copyExploitations(db, written.keys);
    if (table === 'cve_forecasts') await copyForecasts(db, written.keys);
  }
  return changes;
}

/** Stores invented entries, marked `is_demo`. It queues no job. `feed` is who seems to say so. */
export async function storeDemoEntries(
  scope: Scope,
  entries: readonly FeedEntry[],
  feed: FeedKey = 'nvd',
): Promise<void> {
  await storeEntries(scope, feed, entries, { isDemo: true });
  if (entries.some((entry) => !('cve' in entry))) await rebuildCatalogue(scope, true);
}
