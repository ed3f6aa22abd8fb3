import { sql } from 'kysely';
import { can, requirePermission, type Actor } from '../../platform/access/actor';
import type { Scope } from '../../platform/access/scope';
import { isAnyOf } from '../../platform/database/database';
import { ApiError, invalid } from '../../platform/errors';
import { inCompanies, selectCompanies, type CompanySelection } from '../companies/selection';
import type { ChangePage, ChangeQuery } from './schemas';
import { CHANGE_TYPES, NEEDS, type ChangeType } from './tables';

function cursorAt(position: number): string {
  return Buffer.from(`change:${position}`).toString('base64url');
}

async function positionOf(
  scope: Scope,
  after: string | undefined,
  horizon: number,
): Promise<number> {
  if (!after) return 0;
  if (after === 'now') return horizon;
  const digits = /^change:(\d{1,15})$/.exec(Buffer.from(after, 'base64url').toString())?.[1];
  if (!digits || cursorAt(Number(digits)) !== after)
    throw invalid('after', 'This is not a cursor of the change feed.');
  const { rows } = await sql`select from change_positions where last_value >= ${digits}::bigint
    and not exists (select from lost_positions where span @> ${digits}::bigint)`.execute(scope.db);
  if (rows.length > 0) return Number(digits);
  const message =
    'This cursor is from another installation, or from after the backup that was restored. Sync again without one.';
  throw new ApiError(410, 'CURSOR_EXPIRED', message);
}

function typesFor(actor: Actor, { type: asked, with_notifications }: ChangeQuery): ChangeType[] {
  for (const type of asked ?? []) if (NEEDS[type]) requirePermission(actor, NEEDS[type]);
  const usual = CHANGE_TYPES.filter((type) => type !== 'notification' || with_notifications);
  return asked ?? usual.filter((type) => !NEEDS[type] || can(actor, NEEDS[type]));
}

/** Each object that has changed since the cursor and up to the horizon, once, oldest change first. */
export async function listChanges(
  scope: Scope,
  query: ChangeQuery,
  horizon: number,
): Promise<ChangePage & { companies: CompanySelection }> {
  const { db, actor } = scope;
  const companies = await selectCompanies(scope, query);
  const from = await positionOf(scope, query.after, horizon);
  const rows = await db
    .selectFrom('changes')
    .selectAll()
    .where(inCompanies(companies))
    .where(isAnyOf('type', typesFor(actor, query)))
    .where('position', '>', from)
    .where('position', '<=', horizon)
    .$if(!actor.isStaff, (all) => all.where('is_internal', '=', false))
    .orderBy('position')
    .limit(query.limit + 1)
    .execute();
  const page = rows.slice(0, query.limit);
  return {
    companies,
    data: page.map((row) => ({
      ...row,
      action: row.is_deleted ? 'deleted' : row.first_position > from ? 'created' : 'updated',
    })),
    meta: {
      next_cursor: cursorAt(page.at(-1)?.position ?? from),
      has_more: rows.length > page.length,
    },
  };
}
