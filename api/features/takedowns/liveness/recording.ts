import type { Scope } from '../../../platform/access/scope';
import { now } from '../../../platform/time';
import { reopenLinkedRisk } from '../linked-risk';
import { record, saveTakedown, type Happening } from '../records';
import type { StoredTakedown } from '../tables';
import type { Liveness } from './verdict';

function happeningOf(was: boolean | null, { isLive, status }: Liveness): Happening | undefined {
  if (isLive === null || isLive === was) {
    const description = `Marked ${isLive === null ? 'pending' : isLive ? 'online' : 'offline'}`;
    return status === 'set_by_hand' ? { name: 'updated', description, isQuiet: true } : undefined;
  }
  if (!isLive) return { name: 'offline', description: was ? 'Went offline' : 'Found offline' };
  return was === false
    ? { name: 'came_back', description: 'Came back online', severity: 'high' }
    : { name: 'online', description: 'Found online', isQuiet: true };
}

/** Stores what a check or a person found. The takedown must be locked. */
export async function recordLiveness(
  scope: Scope,
  takedown: StoredTakedown,
  liveness: Liveness,
): Promise<StoredTakedown> {
  const { isLive, status, note } = liveness;
  const isDoubt = status === 'unknown';
  // People set it by hand exactly where the check cannot tell.
  if (isDoubt && takedown.website_status === 'set_by_hand' && takedown.is_live !== null) {
    const both = `Set by hand. The last check could not tell: ${note}`;
    return saveTakedown(scope, takedown, {
      checked_at: now(),
      website_note: both,
      updated_at: undefined,
    });
  }
  const happening = happeningOf(takedown.was_live, liveness);
  const hasComeBack = happening?.name === 'came_back';
  if (hasComeBack) await reopenLinkedRisk(scope, takedown);
  if (happening) await record(scope, takedown, { ...happening, data: { note } });
  const standing = isLive === false ? null : takedown.came_back_at;
  return saveTakedown(scope, takedown, {
    is_live: isLive,
    was_live: isLive ?? takedown.was_live,
    website_status: status,
    website_note: note,
    checked_at: now(),
    came_back_at: hasComeBack ? now() : standing,
    // A check that finds nothing new is no update.
    updated_at: happening && now(),
  });
}
