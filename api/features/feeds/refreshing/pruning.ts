import { sql } from 'kysely';
import type { FeedKey } from '../../../feeds/feed-format';
import type { Scope } from '../../../platform/access/scope';
import { isAnyOf } from '../../../platform/database/database';
import { addDays, now } from '../../../platform/time';
import { noteChange } from '../state';
import { keysIn, removeKeys, type EntryTable } from '../storing/changes';
import { lockEntries } from '../storing/store';

/** The feeds whose refresh lists everything, so that what it leaves out has been withdrawn. */
const LISTED_WHOLE: Partial<Record<FeedKey, EntryTable[]>> = {
  kev: ['cve_exploitations'],
  attack: ['attack_objects', 'attack_relations'],
  misp: ['misp_actors'],
};

/** A list that lacks more than this share of what is stored is taken to be partial. */
const MAX_WITHDRAWN_SHARE = 0.25;
const INDICATOR_DAYS = 180;
const EXPIRED_AT_ONCE = 10_000;

export function isListedWhole(feed: FeedKey): boolean {
  return feed in LISTED_WHOLE;
}

export async function removeWithdrawn(
  scope: Scope,
  feed: FeedKey,
  listed: ReadonlySet<string>,
): Promise<void> {
  const { db } = scope;
  await lockEntries(db);
  for (const table of LISTED_WHOLE[feed] ?? []) {
    const stored = await keysIn(db, table, false);
    const gone = stored.filter((key) => !listed.has(key));
    if (gone.length === 0 || gone.length > stored.length * MAX_WITHDRAWN_SHARE) continue;
    await removeKeys(db, table, gone);
    if (table === 'cve_exploitations')
      await db
        .updateTable('cves')
        .set({ exploited_at: null })
        .where(isAnyOf('cve', gone))
        .execute();
    await noteChange(scope, feed, -gone.length);
  }
}

/** Criminals' servers change hands, so an old indicator accuses the innocent. */
export async function expireIndicators(scope: Scope, feed: FeedKey): Promise<void> {
  const { numAffectedRows = 0n } = await sql`delete from indicators where uuid in (
    select uuid from indicators where feed = ${feed} and not is_demo
      and stored_at < ${addDays(now(), -INDICATOR_DAYS)} limit ${EXPIRED_AT_ONCE})`.execute(
    scope.db,
  );
  if (numAffectedRows > 0n) await noteChange(scope, feed, -Number(numAffectedRows));
}
