import { sql, type RawBuilder } from 'kysely';
import type { Scope } from '../../platform/access/scope';
import { forbidden } from '../../platform/errors';
import type { EntryTable } from '../feeds/storing/changes';
import { requireTier } from '../licences/limits';

export async function requireIntelLicence(scope: Scope): Promise<void> {
  // A VIP reaches only what concerns them.
  if (scope.actor.isConfined) throw forbidden();
  await requireTier(scope, 'trial', 'Global intelligence is not part of the free licence.');
}

/** A real customer is never shown an invented entry. */
async function maySeeDemo({ db, actor }: Scope): Promise<boolean> {
  if (actor.isStaff) return true;
  const company = await db
    .selectFrom('companies')
    .select('is_demo')
    .where('uuid', '=', actor.ownCompanyUuid)
    .executeTakeFirst();
  return company?.is_demo ?? false;
}

/** A list is all real or all invented: the demo's entries stand in only until a real one arrives. */
export async function listsDemo(scope: Scope, table: EntryTable | 'cves'): Promise<boolean> {
  const { rows } = await sql`select from ${sql.id(table)} where not is_demo limit 1`.execute(
    scope.db,
  );
  if (rows.length > 0 || !(await maySeeDemo(scope))) return false;
  return (await sql`select from ${sql.id(table)} limit 1`.execute(scope.db)).rows.length > 0;
}

/** The condition for a list's rows. Those that are named, or linked to, are found either way. */
export async function shownIn(
  scope: Scope,
  table: EntryTable | 'cves',
  isNamed: boolean,
): Promise<RawBuilder<boolean>> {
  if (isNamed) return (await maySeeDemo(scope)) ? sql`true` : sql`not is_demo`;
  return (await listsDemo(scope, table)) ? sql`is_demo` : sql`not is_demo`;
}
