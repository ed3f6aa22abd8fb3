import { sql, type Selectable } from 'kysely';
import { requireStaff, SYSTEM, type Actor } from '../../platform/access/actor';
import { holdsAll } from '../../platform/access/permissions';
import type { Scope } from '../../platform/access/scope';
import { isAnyOf } from '../../platform/database/database';
import type { Tables } from '../../platform/database/tables';
import { containing, mapPage, paginate, type Page } from '../../platform/http/list';
import type { Mail, MailListQuery } from './schemas';

/** Not the attachment, which may be megabytes. */
const LISTED = [
  'uuid',
  'recipient',
  'subject',
  'body',
  'opens_account',
  'status',
  'attempts',
  'error',
  'created_at',
  'sent_at',
] as const;

/** Otherwise staff could ask for a superAdmin's reset link, and read it here. */
export function presentMail(
  actor: Actor,
  row: Pick<Selectable<Tables['mails']>, (typeof LISTED)[number]>,
): Mail {
  const isWithheld = row.opens_account && !holdsAll(actor.grants, SYSTEM.grants);
  return {
    ...row,
    body: isWithheld ? null : row.body,
    is_withheld: isWithheld && row.body !== null,
  };
}

export async function listMails({ db, actor }: Scope, query: MailListQuery): Promise<Page<Mail>> {
  requireStaff(actor);
  let rows = db.selectFrom('mails').select(LISTED);
  if (query.uuids) rows = rows.where(isAnyOf('uuid', query.uuids));
  if (query.status) rows = rows.where('status', '=', query.status);
  if (query.search) {
    rows = rows.where(sql`recipient || ' ' || subject`, 'ilike', containing(query.search));
  }
  const sorts = { created_at: [sql`created_at`], recipient: [sql`recipient`] };
  return mapPage(await paginate(db, rows, query, { sorts }), (row) => presentMail(actor, row));
}
