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

/** What a request can do to a risk without anybody having worked on it. */
const INCIDENTAL = [
  'risk.cleartext_revealed',
  'risk.guarded',
  'risk.person_changed',
  'risk.scope_changed',
];

/**
 * Those of these records that a person, or their program, has acted on since. A job has no request.
 * Anything done in a company that was added counts, and so does a hand-written attack vector.
 */
export function workedOn(
  caller: Scope,
  companyUuids: string[],
  entry: Record<'risks' | 'assets' | 'list', { uuid: string; before?: object }[]> &
    Pick<AppliedEntry, 'appliedAt'>,
): Promise<Set<string>> {
  const uuids = [...entry.risks, ...entry.assets, ...entry.list].map(({ uuid }) => uuid);
  const risks = entry.risks.map(({ uuid }) => uuid);
  const added = [...entry.risks, ...entry.list].flatMap(({ uuid, before }) => (before ? [] : uuid));
  const isOwn = isAnyOf('company_uuid', companyUuids);
  const isLater = sql`${isOwn} and created_at > ${entry.appliedAt}`;
  // A list and its undo cancel out. Callers choose request ids, so the transaction must match too.
  const isTakenBack = sql`(request_id, xmin::text) in (select request_id, xmin::text from audit_log
    where action in ('import.started', 'import.undone') and created_at > ${entry.appliedAt}
      and request_id is not null and subject_uuids[1] in (select uuid from imports where status = 'undone'))`;
  // Internal notes and a VIP's comments count too. Only whether there are any reaches the reply.
  return pastGuards(caller, (guarded) =>
    pastTenants(guarded, async ({ db }) => {
      const { rows } = await sql<{ uuid: string }>`
        with acts as (select subject_uuids, company_uuid from audit_log where ${isLater}
          and request_id is not null and not ${isAnyOf('action', INCIDENTAL)} and not ${isTakenBack})
        (select unnest(subject_uuids) as uuid from acts intersect select unnest(${uuids}::uuid[]))
        union ((select company_uuid from acts
            union select unnest(risk_uuids) from attack_vectors where ${isOwn} and rule is null)
          intersect select unnest(${added}::uuid[]))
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
