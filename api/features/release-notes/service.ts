import { sql } from 'kysely';
import { requireStaff, requireUser } from '../../platform/access/actor';
import type { Scope } from '../../platform/access/scope';
import { audit } from '../../platform/audit';
import { lockKey } from '../../platform/database/database';
import { ApiError, invalid } from '../../platform/errors';
import { now } from '../../platform/time';
import { getNote } from './queries';
import type { NoteCreate, NoteUpdate, ReleaseNote } from './schemas';

const LOCK = 'release-notes';

async function requireFreeVersion({ db }: Scope, version: string, ownUuid?: string): Promise<void> {
  const other = await db
    .selectFrom('release_notes')
    .select('uuid')
    .where(sql<boolean>`lower(version) = lower(${version})`)
    .executeTakeFirst();
  if (other && other.uuid !== ownUuid) throw invalid('version', 'This version already has a note.');
}

async function record(scope: Scope, verb: string, note: ReleaseNote): Promise<ReleaseNote> {
  await audit(scope, {
    companyUuid: null,
    action: `release_note.${verb}`,
    subjectUuids: [note.uuid],
    changes: { name: note.version, is_published: note.published_at !== null },
  });
  return note;
}

export async function createNote(
  scope: Scope,
  { is_draft: isDraft, ...written }: NoteCreate,
): Promise<ReleaseNote> {
  requireStaff(scope.actor);
  await lockKey(scope.db, LOCK);
  await requireFreeVersion(scope, written.version);
  const at = scope.happensAt ?? now();
  const { uuid } = await scope.db
    .insertInto('release_notes')
    .values({ ...written, published_at: isDraft ? null : at, created_at: at, updated_at: at })
    .returning('uuid')
    .executeTakeFirstOrThrow();
  return record(scope, 'created', await getNote(scope, uuid, true));
}

/** A correction keeps the note's date, and does not make it unread again. */
export async function updateNote(
  scope: Scope,
  uuid: string,
  { is_draft: isDraft, updated_at: opened, ...written }: NoteUpdate,
): Promise<ReleaseNote> {
  requireStaff(scope.actor);
  await lockKey(scope.db, LOCK);
  const { published_at: published, updated_at: saved } = await getNote(scope, uuid, true);
  if (opened && Date.parse(opened) !== Date.parse(saved)) {
    const message =
      'Somebody has saved this note since you opened it. Copy your text, then reload.';
    throw new ApiError(409, 'CONFLICT', message);
  }
  if (written.version) await requireFreeVersion(scope, written.version, uuid);
  const staysDraft = isDraft ?? published === null;
  await scope.db
    .updateTable('release_notes')
    .set({ ...written, published_at: staysDraft ? null : (published ?? now()), updated_at: now() })
    .where('uuid', '=', uuid)
    .execute();
  return record(scope, 'updated', await getNote(scope, uuid, true));
}

export async function deleteNote(scope: Scope, uuid: string): Promise<void> {
  const note = await getNote(scope, uuid, true);
  await scope.db.deleteFrom('release_notes').where('uuid', '=', uuid).execute();
  await record(scope, 'deleted', note);
}

/** One published note, or all of them. Gives how many were unread. */
export async function markRead({ db, actor }: Scope, only?: string): Promise<number> {
  const notes = db
    .selectFrom('release_notes')
    .select([sql<string>`${requireUser(actor)}::uuid`.as('user_uuid'), 'uuid'])
    .where('published_at', 'is not', null);
  const marked = await db
    .insertInto('release_note_reads')
    .columns(['user_uuid', 'release_note_uuid'])
    .expression(only ? notes.where('uuid', '=', only) : notes)
    .onConflict((conflict) => conflict.doNothing())
    .returning('release_note_uuid')
    .execute();
  return marked.length;
}
