import { sql } from 'kysely';
import { SYSTEM } from '../../platform/access/actor';
import type { Scope } from '../../platform/access/scope';
import type { Job } from '../../platform/jobs';
import { now } from '../../platform/time';
import { importJob, STOPPED, UNFINISHED } from './job';

/** After this many, the import itself is taken to be what kills its workers. */
const MAX_STALLS = 15;

/** Hands on the imports whose worker died, and takes back those that cannot be finished. */
export async function reviveImports(scope: Scope): Promise<void> {
  // While another import moves, this one may only be waiting for its next turn.
  const isBusy = sql`exists (select from imports as other where other.status in ('running', 'undoing')
    and other.stalls = 0 and other.heartbeat_at >= now() - interval '1 minute')`;
  const stalled = await scope.db
    .updateTable('imports')
    .set({
      heartbeat_at: now(),
      stalls: sql`case when ${isBusy} then greatest(stalls, 1) else stalls + 1 end`,
      error: sql`case when status <> 'undoing' and (not is_staged or stalls >= ${MAX_STALLS}) then ${STOPPED} else error end`,
    })
    .where('status', 'in', UNFINISHED)
    // One that has not begun may only be waiting behind others.
    .where(
      sql<boolean>`heartbeat_at < now() - case when status <> 'queued' then interval '1 minute'
        when is_staged then interval '1 hour' else interval '5 minutes' end`,
    )
    .returning(['uuid', 'company_uuid', 'user_uuid'])
    .execute();
  for (const { uuid, company_uuid: companyUuid, user_uuid: userUuid } of stalled) {
    if (companyUuid) await scope.enqueue(importJob, { uuid, companyUuid, userUuid });
  }
}

/** Forgets previews after a day, and the values of rejected rows and the journal after the time to undo. */
export async function forgetImports({ db }: Scope): Promise<void> {
  const previews = sql`select uuid from imports where dry_run and created_at < now() - interval '1 day'`;
  const settled = sql`select uuid from imports where undo_until < now() and status = 'complete'`;
  await sql`delete from import_notes where import_uuid in (${previews})`.execute(db);
  await sql`delete from imports where uuid in (${previews})`.execute(db);
  await sql`delete from import_journal where import_uuid in (${settled})`.execute(db);
  await sql`update import_notes set cells = '{}' where cells <> '{}'
    and import_uuid in (select uuid from imports where created_at < now() - interval '30 days')`.execute(
    db,
  );
}

export const importUpkeepJobs: Job[] = [
  {
    name: 'import-revival',
    cron: '* * * * *',
    deadlineSeconds: 120,
    parse: () => undefined,
    run: ({ transact }) => transact(SYSTEM, reviveImports),
  },
  {
    name: 'import-cleanup',
    cron: '17 * * * *',
    deadlineSeconds: 600,
    parse: () => undefined,
    run: ({ transact }) => transact(SYSTEM, forgetImports),
  },
];
