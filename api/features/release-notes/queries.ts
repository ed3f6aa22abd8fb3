import { sql, type RawBuilder } from 'kysely';
import { requirePermission, requireStaff, type Actor } from '../../platform/access/actor';
import type { Scope } from '../../platform/access/scope';
import { isAnyOf } from '../../platform/database/database';
import { found } from '../../platform/errors';
import { containing, paginate, type Page } from '../../platform/http/list';
import type { NoteListQuery, ReleaseNote } from './schemas';

function isReadBy({ userUuid }: Actor): RawBuilder<boolean> {
  return sql`exists (select from release_note_reads
    where release_note_uuid = release_notes.uuid and user_uuid = ${userUuid})`;
}

export function unreadNoteCount(actor: Actor): RawBuilder<number> {
  return sql`(select count(*) from release_notes where published_at is not null and not ${isReadBy(actor)})`;
}

export function listNotes({ db, actor }: Scope, query: NoteListQuery): Promise<Page<ReleaseNote>> {
  let rows = db
    .selectFrom('release_notes')
    .selectAll()
    .select(isReadBy(actor).as('read_by_current_user'));
  if (query.with_drafts) {
    requireStaff(actor);
    requirePermission(actor, 'releaseNotes:viewAny');
  } else rows = rows.where('published_at', 'is not', null);
  if (query.uuids) rows = rows.where(isAnyOf('uuid', query.uuids));
  if (query.search) {
    const pattern = containing(query.search);
    rows = rows.where(sql<boolean>`(version ilike ${pattern} or text ilike ${pattern})`);
  }
  return paginate(db, rows, query, {
    sorts: {
      // A draft is newer than anything that is out.
      published_at: [sql`published_at is null`, sql`coalesce(published_at, created_at)`],
      created_at: [sql`created_at`],
    },
  });
}

export async function getNote(
  scope: Scope,
  uuid: string,
  withDrafts: boolean,
): Promise<ReleaseNote> {
  const { data } = await listNotes(scope, {
    uuids: [uuid],
    with_drafts: withDrafts,
    sort_by: 'created_at',
  });
  return found(data[0], 'Release note');
}
