import { sql } from 'kysely';
import { pastTenants, type Scope } from '../../platform/access/scope';
import { isAnyOf } from '../../platform/database/database';
import { BARRED } from '../imports/barred-addresses';

/**
 * Removes what still names these addresses though no risk does: the events of deleted risks, and
 * the rows that imports previewed or rejected. The events of `riskUuids` go too. The scope must pass guards.
 */
export async function eraseTraces(
  caller: Scope,
  companyUuid: string,
  addresses: readonly string[],
  riskUuids: readonly string[] = [],
): Promise<void> {
  // Only staff reach the events of internal notes.
  await pastTenants(caller, async ({ db }) => {
    await sql`delete from events where company_uuid = ${companyUuid} and subject_type = 'risk'
      and (${isAnyOf('subject_uuid', riskUuids)} or data ->> 'asset' = any(${addresses})
        and not exists (select from risks where risks.uuid = subject_uuid))`.execute(db);
    await sql`update import_notes set cells = '{}', reason = ${BARRED} where company_uuid = ${companyUuid}
      and exists (select from unnest(${addresses}::text[]) as address
        where strpos(lower(reason || cells::text), address) > 0)`.execute(db);
    const lines = sql`jsonb_array_elements(preview) with ordinality as lines (line, position)`;
    const isTheirs = sql`lower(line ->> 'asset') = any(${addresses})`;
    await sql`update imports set preview = (select coalesce(jsonb_agg(line order by position), '[]')
        from ${lines} where not ${isTheirs})
      where company_uuid = ${companyUuid} and exists (select from ${lines} where ${isTheirs})`.execute(
      db,
    );
  });
}

/** An import of people remembers their earlier names, to be undone. After an erasure it cannot be. */
export async function forgetPeopleImports({ db }: Scope, companyUuid: string): Promise<void> {
  const theirs = sql`select uuid from imports where company_uuid = ${companyUuid} and kind = 'people'`;
  await sql`delete from import_journal where import_uuid in (${theirs})`.execute(db);
  await sql`update imports set undo_until = null, preview = '[]'
    where uuid in (${theirs}) and (undo_until is not null or dry_run)`.execute(db);
}
