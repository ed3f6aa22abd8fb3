import { sql } from 'kysely';
import { pastGuards, pastTenants, type Scope } from '../../platform/access/scope';
import { isAnyOf } from '../../platform/database/database';
import { unpack } from '../../platform/packed';
import type { StoredRisk } from '../risks/tables';
import { markOf, type JournalEntry } from './journal';

export type AppliedEntry = JournalEntry & { position: number; appliedAt: string };

/** The journal is read backwards: this is its last entry before a position. */
export async function entryBefore(
  { db }: Scope,
  importUuid: string,
  position = 2 ** 31 - 1,
): Promise<AppliedEntry | undefined> {
  const row = await db
    .selectFrom('import_journal')
    .select(['entry', 'position', sql<string>`applied_at::text`.as('applied_at')])
    .where('import_uuid', '=', importUuid)
    .where('position', '<', position)
    .orderBy('position', 'desc')
    .limit(1)
    .executeTakeFirst();
  return (
    row && { ...unpack<JournalEntry>(row.entry), position: row.position, appliedAt: row.applied_at }
  );
}

/** Those of an entry's records that a person, or their program, has acted on since. A job has no request. */
export function workedOn(
  caller: Scope,
  companyUuids: string[],
  entry: AppliedEntry,
): Promise<Set<string>> {
  const uuids = [...entry.risks, ...entry.assets, ...entry.list].map(({ uuid }) => uuid);
  const risks = entry.risks.map(({ uuid }) => uuid);
  const isLater = sql`${isAnyOf('company_uuid', companyUuids)} and created_at > ${entry.appliedAt}`;
  // Internal notes and a VIP's comments count too. Only whether there are any reaches the reply.
  return pastGuards(caller, (guarded) =>
    pastTenants(guarded, async ({ db }) => {
      const { rows } = await sql<{ uuid: string }>`
        (select unnest(subject_uuids || company_uuid) as uuid from audit_log where ${isLater} and request_id is not null
          intersect select unnest(${uuids}::uuid[]))
        union select risk_uuid from comments where ${isLater} and ${isAnyOf('risk_uuid', risks)}
        union select risk_uuid from takedowns where ${isLater} and ${isAnyOf('risk_uuid', risks)}`.execute(
        db,
      );
      return new Set(rows.map(({ uuid }) => uuid));
    }),
  );
}

/** The entry's risks as they are now, and whether a scan or another import has changed each since. */
export async function risksOf(
  { db }: Scope,
  entry: JournalEntry,
): Promise<{ risk: StoredRisk; before?: Partial<StoredRisk>; hasChanged: boolean }[]> {
  const noted = new Map(entry.risks.map((one) => [one.uuid, one]));
  const risks = await db
    .selectFrom('risks')
    .selectAll()
    .where(isAnyOf('uuid', [...noted.keys()]))
    .execute();
  return risks.map((risk) => ({
    risk,
    before: noted.get(risk.uuid)?.before,
    hasChanged: noted.get(risk.uuid)?.mark !== markOf(risk),
  }));
}
