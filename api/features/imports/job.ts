import { sql, type Selectable } from 'kysely';
import { z } from 'zod';
import { jobActor, SYSTEM } from '../../platform/access/actor';
import type { Scope } from '../../platform/access/scope';
import { isAnyOf } from '../../platform/database/database';
import { refreshStatistics } from '../../platform/database/maintenance';
import type { Tables } from '../../platform/database/tables';
import { emit } from '../../platform/events';
import type { Job } from '../../platform/jobs';
import { addDays, now } from '../../platform/time';
import { lockInventory, recordHosts } from '../assets/service';
import { matchSoftware } from '../cve-matches/matching';
import { applyLeakStep } from '../leaks/importing';
import { MAX_FEED_EVENTS } from '../risks/events';
import { recordObservations, resolveAbsent } from '../risks/sightings';
import { rescore } from '../threat-scores/service';
import { originOf } from './queries';
import { countsOf, type Counts } from './steps';
import type { ImportStep } from './tables';

type StoredImport = Selectable<Tables['imports']>;

const UNFINISHED = ['queued', 'running'];
/** Statistics are refreshed once this many steps are done, and again each time that doubles. */
const LARGE_IMPORT_STEPS = 4;

async function applyStep(scope: Scope, stored: StoredImport, step: ImportStep): Promise<Counts> {
  const origin = await originOf(scope, stored);
  const cause = {
    action: 'risk.imported',
    changes: { import_uuid: stored.uuid },
    quiet: stored.findings > MAX_FEED_EVENTS,
  };
  if ('observations' in step) {
    return countsOf(await recordObservations(scope, origin, step.observations, cause));
  }
  if ('sealedLeaks' in step) return countsOf(await applyLeakStep(scope, origin, step, cause));
  if ('results' in step) {
    const proof = `the ${stored.format} scan in ${stored.file_name}`;
    return countsOf([], await resolveAbsent(scope, origin, step.results, { ...cause, proof }));
  }
  await recordHosts(scope, origin, step.hosts);
  return countsOf([]);
}

async function complete(scope: Scope, stored: StoredImport): Promise<void> {
  const { uuid, company_uuid: companyUuid, created, reopened, resolved } = stored;
  // Of a leak export, only what concerns the company has become a risk.
  const findings = created + stored.updated + stored.unchanged;
  await scope.db
    .updateTable('imports')
    .set({ status: 'complete', finished_at: now(), findings })
    .where('uuid', '=', uuid)
    .execute();
  await matchSoftware(scope, companyUuid);
  // A scan that reached hosts and found nothing makes a company clean, no longer unrated.
  if (stored.hosts > 0 && findings === 0) await rescore(scope, companyUuid);
  const changes = Object.entries({ new: created, reopened, resolved }).filter(
    ([, count]) => count > 0,
  );
  await emit(scope, companyUuid, [
    {
      event: 'import.completed',
      subject_type: 'import',
      subject_uuid: uuid,
      subject: stored.file_name,
      description: `Imported: ${changes.map(([what, count]) => `${count} ${what}`).join(', ') || 'nothing new'}`,
      data: { created, reopened, resolved },
      in_feed: findings === 0 || stored.unchanged < findings || resolved > 0,
    },
  ]);
}

/** Applies the next step and forgets it in one transaction, so each counts exactly once. */
async function advance(
  scope: Scope,
  companyUuid: string,
  uuid: string,
): Promise<number | undefined> {
  const { db } = scope;
  await lockInventory(scope, companyUuid);
  const stored = await db
    .selectFrom('imports')
    .selectAll()
    .where('uuid', '=', uuid)
    .where(isAnyOf('status', UNFINISHED))
    .executeTakeFirst();
  if (!stored) return undefined;
  if (stored.steps_done === stored.steps_total) {
    await complete(scope, stored);
    return undefined;
  }
  const { step } = await db
    .deleteFrom('import_steps')
    .where('import_uuid', '=', uuid)
    .where('position', '=', stored.steps_done)
    .returning('step')
    .executeTakeFirstOrThrow();
  const counts = await applyStep(scope, stored, step);
  await db
    .updateTable('imports')
    .set({
      status: 'running',
      steps_done: stored.steps_done + 1,
      created: stored.created + counts.created,
      updated: stored.updated + counts.updated,
      reopened: stored.reopened + counts.reopened,
      unchanged: stored.unchanged + counts.unchanged,
      resolved: stored.resolved + counts.resolved,
    })
    .where('uuid', '=', uuid)
    .execute();
  return stored.steps_done + 1;
}

async function fail({ db }: Scope, uuids: string[]): Promise<void> {
  const error =
    'The import stopped before its end. What it added is kept: import the file again to finish it.';
  await db
    .updateTable('imports')
    .set({ status: 'failed', error, finished_at: now() })
    .where(isAnyOf('uuid', uuids))
    .where(isAnyOf('status', UNFINISHED))
    .execute();
  await db.deleteFrom('import_steps').where(isAnyOf('import_uuid', uuids)).execute();
}

const jobData = z.object({
  uuid: z.string(),
  companyUuid: z.string(),
  userUuid: z.string().nullable(),
});

export const importJob: Job<z.infer<typeof jobData>> = {
  name: 'import',
  deadlineSeconds: 900,
  parse: (data) => jobData.parse(data),
  async run({ transact, database, signal, isLastAttempt }, { uuid, companyUuid, userUuid }) {
    const actor = jobActor(companyUuid, userUuid);
    let stepsDone = 0;
    try {
      for (;;) {
        signal.throwIfAborted();
        const done = await transact(actor, (scope) => advance(scope, companyUuid, uuid));
        if (done === undefined) break;
        stepsDone = done;
        if (done >= LARGE_IMPORT_STEPS && Number.isInteger(Math.log2(done)))
          await refreshStatistics(database);
      }
    } catch (error) {
      if (isLastAttempt) await transact(actor, (scope) => fail(scope, [uuid]));
      throw error;
    }
    if (stepsDone > LARGE_IMPORT_STEPS) await refreshStatistics(database);
  },
};

/** Ends the imports that no worker will finish: their server died while it was storing them. */
export const abandonedImportsJob: Job = {
  name: 'import-cleanup',
  cron: '17 * * * *',
  deadlineSeconds: 600,
  parse: () => undefined,
  run: ({ transact }) =>
    transact(SYSTEM, async (scope) => {
      const abandoned = await scope.db
        .selectFrom('imports')
        .select('uuid')
        .where(
          sql<boolean>`${isAnyOf('status', UNFINISHED)} and created_at < ${addDays(now(), -1)}`,
        )
        .execute();
      await fail(
        scope,
        abandoned.map(({ uuid }) => uuid),
      );
    }),
};
