import { sql } from 'kysely';
import { can } from '../../platform/access/actor';
import type { Scope } from '../../platform/access/scope';
import { mediaOf } from '../media/queries';
import { fullName } from '../users/queries';
import { draftsFor } from './notices/drafts';
import type { Evidence, Notice, Takedown, TakedownFile } from './schemas';
import { EVIDENCE_PARTS } from './tables';

const TIMELINE_LENGTH = 200;

async function evidenceOf(scope: Scope, takedown: Takedown): Promise<Evidence[]> {
  const files = await mediaOf(scope, 'takedown', [takedown]);
  const rows = await scope.db
    .selectFrom('takedown_evidence')
    .selectAll()
    .where('company_uuid', '=', takedown.company_uuid)
    .where('takedown_uuid', '=', takedown.uuid)
    .orderBy('run', 'desc')
    .orderBy(sql`array_position(${EVIDENCE_PARTS}::text[], part)`)
    .execute();
  return rows.map((row) => ({
    ...row,
    file: files.find(({ uuid }) => uuid === row.media_uuid) ?? null,
  }));
}

async function timelineOf(
  { db }: Scope,
  takedown: Takedown,
  notices: Notice[],
): Promise<TakedownFile['timeline']> {
  const events = await db
    .selectFrom('events')
    .select([
      'event',
      'description',
      'created_at',
      sql<string | null>`data ->> 'note'`.as('note'),
      sql<string | null>`data ->> 'notice_uuid'`.as('notice_uuid'),
      sql<string | null>`(select ${fullName} from users where uuid = user_uuid)`.as('user_name'),
    ])
    .where('company_uuid', '=', takedown.company_uuid)
    .where('subject_uuid', '=', takedown.uuid)
    .orderBy('sequence', 'desc')
    .limit(TIMELINE_LENGTH)
    .execute();
  return events.map((event) => ({
    ...event,
    notice: notices.find(({ uuid }) => uuid === event.notice_uuid) ?? null,
  }));
}

/** All that has been gathered, sent and done for a takedown that the caller may see. */
export async function caseFileOf(scope: Scope, takedown: Takedown): Promise<TakedownFile> {
  const { db, actor } = scope;
  const evidence = await evidenceOf(scope, takedown);
  const notices = await db
    .selectFrom('takedown_notices')
    .selectAll()
    .where('company_uuid', '=', takedown.company_uuid)
    .where('takedown_uuid', '=', takedown.uuid)
    .orderBy('created_at')
    .execute();
  const maySend = actor.isStaff && can(actor, 'takedowns:update') && takedown.status !== 'finished';
  return {
    evidence,
    notices,
    drafts: maySend ? await draftsFor(scope, { takedown, evidence, notices }) : [],
    timeline: await timelineOf(scope, takedown, notices),
  };
}
