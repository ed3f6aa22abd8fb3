import { z } from 'zod';
import { jobActor } from '../../platform/access/actor';
import type { Scope } from '../../platform/access/scope';
import { refreshStatistics } from '../../platform/database/maintenance';
import type { Job } from '../../platform/jobs';
import { unpack } from '../../platform/packed';
import { now } from '../../platform/time';
import { lockInventory } from '../assets/service';
import { matchSoftware } from '../cve-matches/matching';
import { rescore } from '../threat-scores/service';
import { applyStep } from './applying';
import { Journal } from './journal';
import { originOf } from './queries';
import { announceImport } from './records';
import { retreat } from './reversal';
import type { ImportStep, SteppedImport } from './tables';

export const UNFINISHED = ['queued', 'running', 'undoing'] as const;
export const STOPPED =
  'The import stopped before its end, and what it had added was taken back. Import the file again.';

/** Statistics are refreshed once this many steps are done, and again each time that doubles. */
const LARGE_IMPORT_STEPS = 4;
/** Well within the job's deadline. A longer import goes on in another job. */
const TURN_MS = 600_000;

async function complete(scope: Scope, stored: SteppedImport): Promise<void> {
  const { uuid, company_uuid: companyUuid } = stored;
  // Of a leak export, only what concerns the company has become a risk.
  const findings = stored.created + stored.updated + stored.unchanged;
  await scope.db
    .updateTable('imports')
    .set({ status: 'complete', finished_at: now(), findings })
    .where('uuid', '=', uuid)
    .execute();
  const journal = new Journal();
  if (stored.hosts > 0) await matchSoftware({ ...scope, journal }, companyUuid);
  await journal.save(scope, stored, stored.steps_total);
  // A scan that tested hosts and found nothing makes a company clean, no longer unrated.
  if (stored.can_resolve && findings === 0) await rescore(scope, companyUuid);
  await announceImport(scope, stored, 'completed');
}

/** Applies the next step, and swaps it for its journal, in one transaction. So each counts exactly once. */
async function applyNext(scope: Scope, stored: SteppedImport): Promise<void> {
  const { db } = scope;
  const { uuid, steps_done: position } = stored;
  const { step } = await db
    .deleteFrom('import_steps')
    .where('import_uuid', '=', uuid)
    .where('position', '=', position)
    .returning('step')
    .executeTakeFirstOrThrow();
  const journal = new Journal();
  const origin = await originOf(scope, stored);
  const counts = await applyStep(
    { ...scope, journal },
    origin,
    stored,
    'packed' in step ? unpack<ImportStep>(step.packed) : step,
  );
  await journal.save(scope, stored, position);
  await db
    .updateTable('imports')
    .set({
      ...{ status: 'running', steps_done: position + 1, heartbeat_at: now(), stalls: 0 },
      created: stored.created + counts.created,
      updated: stored.updated + counts.updated,
      reopened: stored.reopened + counts.reopened,
      unchanged: stored.unchanged + counts.unchanged,
      resolved: stored.resolved + counts.resolved,
    })
    .where('uuid', '=', uuid)
    .execute();
}

async function noteRating(
  { db }: Scope,
  { uuid, company_uuid: companyUuid }: SteppedImport,
): Promise<void> {
  const score = await db
    .selectFrom('threat_scores')
    .select('score')
    .where('company_uuid', '=', companyUuid)
    .executeTakeFirst();
  await db
    .updateTable('imports')
    .set({ was_rated: score !== undefined })
    .where('uuid', '=', uuid)
    .execute();
}

/** One transaction's work, forwards or backwards. False when none is left. */
async function advance(scope: Scope, companyUuid: string, uuid: string): Promise<boolean> {
  await lockInventory(scope, companyUuid);
  const row = await scope.db
    .selectFrom('imports')
    .selectAll()
    .where('uuid', '=', uuid)
    .where('status', 'in', UNFINISHED)
    .executeTakeFirst();
  if (!row) return false;
  const stored = { ...row, company_uuid: companyUuid };
  if (stored.status === 'undoing' || stored.error) return retreat(scope, stored);
  if (stored.status === 'queued') await noteRating(scope, stored);
  const isLast = stored.steps_done === stored.steps_total;
  await (isLast ? complete(scope, stored) : applyNext(scope, stored));
  return !isLast;
}

const jobData = z.object({
  uuid: z.string(),
  companyUuid: z.string(),
  userUuid: z.string().nullable(),
});
type JobData = z.infer<typeof jobData>;

async function turnBack(scope: Scope, data: JobData): Promise<void> {
  const { numUpdatedRows } = await scope.db
    .updateTable('imports')
    .set({ error: STOPPED, undo_until: null })
    .where('uuid', '=', data.uuid)
    .where('status', 'in', ['queued', 'running'])
    .where('error', 'is', null)
    .executeTakeFirst();
  if (numUpdatedRows > 0n) await scope.enqueue(importJob, data);
}

/** Any number of these may run for one import: they take turns at its steps. */
export const importJob: Job<JobData> = {
  name: 'import',
  deadlineSeconds: 900,
  parse: (data) => jobData.parse(data),
  async run({ transact, database, signal, isLastAttempt }, data) {
    const actor = jobActor(data.companyUuid, data.userUuid);
    const endsAt = Date.now() + TURN_MS;
    let steps = 0;
    try {
      while (
        await transact(actor, (scope) =>
          advance({ ...scope, importUuid: data.uuid }, data.companyUuid, data.uuid),
        )
      ) {
        signal.throwIfAborted();
        steps += 1;
        if (Date.now() > endsAt)
          return await transact(actor, (scope) => scope.enqueue(importJob, data));
        if (steps >= LARGE_IMPORT_STEPS && Number.isInteger(Math.log2(steps)))
          await refreshStatistics(database);
      }
    } catch (error) {
      if (isLastAttempt && !signal.aborted) await transact(actor, (scope) => turnBack(scope, data));
      throw error;
    }
    if (steps > LARGE_IMPORT_STEPS) await refreshStatistics(database);
  },
};
