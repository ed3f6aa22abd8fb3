import { requirePermission } from '../../platform/access/actor';
import type { Scope } from '../../platform/access/scope';
import { found, invalid } from '../../platform/errors';
import { mediaOf } from '../media/queries';
import { lockTakedown, readOnly } from './records';
import type { StoredTakedown } from './tables';

const MAX_UPLOADS = 50;

/** Refuses a change to a takedown's files that its state does not allow. */
export async function requireFilesOpen(
  scope: Scope,
  uuid: string,
  collection: string,
): Promise<StoredTakedown> {
  const takedown = found(await lockTakedown(scope, uuid), 'Takedown');
  requirePermission(scope.actor, 'takedowns:update');
  if (collection === 'evidence') throw readOnly('Gathered evidence cannot be changed or deleted.');
  if (collection === 'screenshots' && takedown.status === 'finished') {
    throw readOnly('This takedown is finished, so its screenshots are read-only.');
  }
  return takedown;
}

/** Gives the company that the file will belong to. */
export async function requireRoomForFile(
  scope: Scope,
  uuid: string,
  collection: string,
): Promise<string> {
  const takedown = await requireFilesOpen(scope, uuid, collection);
  const files = await mediaOf(scope, 'takedown', [takedown]);
  if (files.filter((file) => file.collection_name !== 'evidence').length >= MAX_UPLOADS) {
    throw invalid('file', `A takedown holds at most ${MAX_UPLOADS} uploads. Delete one first.`);
  }
  return takedown.company_uuid;
}
