import { sql } from 'kysely';
import type { Scope } from '../../platform/access/scope';
import { isAnyOf, lockKey } from '../../platform/database/database';
import { ACTIVE_STATUSES } from '../risks/lifecycle';
import { ALERT_CONSUMERS } from './consumers';
import { ALERT_KIND } from './reading';

/** So that a first scan that never ends keeps nothing back for good. */
const LONGEST_HOLD = sql`interval '6 hours'`;

/** For a row of `untold_events`: more of the same import, or of the same first scan, is to come. */
const IS_HELD = sql<boolean>`case when import_uuid is not null
  then exists (select from imports
    where imports.uuid = import_uuid and status in ('queued', 'running', 'undoing'))
  else has_findings and (
    exists (select from scans where scans.company_uuid = untold_events.company_uuid
      having bool_or(status in ('queued', 'running') and created_at > now() - ${LONGEST_HOLD})
        and not bool_or(status = 'complete'))
    or exists (select from scanner_runs where scanner_runs.company_uuid = untold_events.company_uuid
      group by scanner
      having bool_or(status in ('queued', 'running') and created_at > now() - ${LONGEST_HOLD})
        and not bool_or(status in ('complete', 'partial'))))
  end`;

const STANDS = sql<boolean>`(import_uuid is null
  or exists (select from imports where imports.uuid = import_uuid and status = 'complete'))
  and exists (select from companies where companies.uuid = company_uuid and archived_at is null)`;

/** Oldest first. A risk that was found and published in one batch is new once. */
async function changesOfState({ db }: Scope, eventUuids: string[]): Promise<string[]> {
  const { rows } = await sql<{ uuid: string }>`
    select uuid from (
      select distinct on (case when kind = 'new' then subject_uuid else uuid end) uuid, sequence
      from (select *, ${ALERT_KIND} as kind from events where ${isAnyOf('uuid', eventUuids)}) as event
      where kind is not null and (subject_type <> 'risk' or exists (
        select from risks where risks.uuid = subject_uuid and review = 'approved'
          and (kind in ('assigned', 'commented') or ${isAnyOf('status', ACTIVE_STATUSES)})))
      order by case when kind = 'new' then subject_uuid else uuid end, sequence desc
    ) as told order by sequence`.execute(db);
  return rows.map(({ uuid }) => uuid);
}

/** Tells every consumer of what a company has waiting, as one batch. The scope is SYSTEM's. */
export async function dispatchAlerts(scope: Scope, companyUuid: string): Promise<void> {
  // Otherwise two workers could each take a part.
  await lockKey(scope.db, `alerts:${companyUuid}`);
  const taken = await scope.db
    .deleteFrom('untold_events')
    .where('company_uuid', '=', companyUuid)
    .where(sql<boolean>`not ${IS_HELD}`)
    .returning(['uuid', 'event_uuids', 'created_at', STANDS.as('stands')])
    .execute();
  const writes = taken
    .filter(({ stands }) => stands)
    .sort((a, b) => (a.created_at + a.uuid).localeCompare(b.created_at + b.uuid));
  const [first] = writes;
  if (!first) return;
  const eventUuids = await changesOfState(
    scope,
    writes.flatMap((write) => write.event_uuids),
  );
  if (eventUuids.length === 0) return;
  for (const consume of ALERT_CONSUMERS)
    await consume(scope, { uuid: first.uuid, companyUuid, eventUuids });
}

export async function companiesWithNews({ db }: Scope): Promise<string[]> {
  const rows = await db
    .selectFrom('untold_events')
    .select('company_uuid')
    .distinct()
    .where(sql<boolean>`not ${IS_HELD}`)
    .execute();
  return rows.map((row) => row.company_uuid);
}
