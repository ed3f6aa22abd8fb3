import { sql } from 'kysely';
import { pastTenants, type Scope } from '../../platform/access/scope';
import { isAnyOf } from '../../platform/database/database';

/**
 * Removes what still names these addresses though no risk does: the events of deleted risks, and
 * the rows of imports' previews. The events of `riskUuids` go too. The scope must pass guards.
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
    const lines = sql`jsonb_array_elements(preview) with ordinality as lines (line, position)`;
    const isTheirs = sql`line ->> 'asset' = any(${addresses})`;
    await sql`update imports set preview = (select coalesce(jsonb_agg(line order by position), '[]')
        from ${lines} where not ${isTheirs})
      where company_uuid = ${companyUuid} and exists (select from ${lines} where ${isTheirs})`.execute(
      db,
    );
  });
}
