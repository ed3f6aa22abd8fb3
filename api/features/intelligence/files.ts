import { can, requirePermission } from '../../platform/access/actor';
import type { Scope } from '../../platform/access/scope';
import { forbidden, found, invalid } from '../../platform/errors';
import { mediaOf } from '../media/queries';
import type { Media } from '../media/schemas';
import type { Risk } from '../risks/schemas';
import type { StoredRisk } from '../risks/tables';
import { lockRisks } from '../risks/triage';

const MAX_UPLOADS = 50;

/** Refuses a change to an entry's files by somebody who could not change the entry. */
export async function requireEntryOpen(scope: Scope, uuid: string): Promise<StoredRisk> {
  const entry = found((await lockRisks(scope, [uuid], 'Intelligence'))[0], 'Intelligence');
  requirePermission(scope.actor, 'intelligence:update');
  if (entry.guard === 'on') throw forbidden('A guarded entry takes no files.');
  return entry;
}

/** Gives the company that the file will belong to. */
export async function requireRoomInEntry(scope: Scope, uuid: string): Promise<string> {
  const entry = await requireEntryOpen(scope, uuid);
  if ((await mediaOf(scope, 'intelligence', [entry])).length >= MAX_UPLOADS)
    throw invalid('file', `An entry holds at most ${MAX_UPLOADS} uploads. Delete one first.`);
  return entry.company_uuid;
}

/** The files of those of the entries that are neither guarded nor locked. */
export async function filesOf(scope: Scope, entries: readonly Risk[]): Promise<Media[]> {
  const open = entries.filter((entry) => !entry.is_guarded && !entry.is_locked);
  if (open.length === 0 || !can(scope.actor, 'media:view')) return [];
  return mediaOf(scope, 'intelligence', open);
}
