import { sql } from 'kysely';
import { survey } from '../../checks/engine/survey';
import { SYSTEM } from '../../platform/access/actor';
import type { Scope } from '../../platform/access/scope';
import type { Job, JobContext } from '../../platform/jobs';
import { dayOf, now } from '../../platform/time';
import { IS_WATCHED } from '../companies/watched';
import { checksFor } from '../plugins/controls';
import { loadProviders } from '../sources/providers';
import { enabledSources } from '../sources/use';
import { rematchProducts } from '../suppliers/products';
import { recall, remembering, type Memory } from './memory';
import { IS_DUE, IS_STALE, requestAssessment, SUPPLIER_ASSESSMENT, SUPPLIER_INTEL } from './queue';
import { failureOf, readSurvey } from './reading';
import { recordAssessment, refreshIntel, type Success } from './recording';
import { readSite } from './site';

const WITHIN_MINUTES = 8;

/** For a row of `supplier_assessments`: a company that the check runs for follows it. */
const IS_WANTED = sql<boolean>`exists (
  select from suppliers, checks
  where assessment_uuid = supplier_assessments.uuid and checks.key = 'supplier_rating' and checks.enabled
    and company_uuid in (select uuid from companies where ${IS_WATCHED} and not (is_pro and licence_tier = 'free')))`;

async function settingsOfCheck({ db }: Scope): Promise<{ max_targets_per_run: number }> {
  return db
    .selectFrom('checks')
    .select('max_targets_per_run')
    .where('key', '=', 'supplier_rating')
    .executeTakeFirstOrThrow();
}

/** Only passive checks, on a domain that is never verified: no port is scanned and no path is guessed. */
async function assess(
  context: JobContext,
  { domain, knownNames, knownSites }: Memory,
): Promise<Success | string> {
  const { transact, settings, log } = context;
  const installation = await transact(SYSTEM, async (scope) => ({
    checks: (await checksFor(scope, null))
      .filter(({ mode }) => mode === 'passive')
      .map((check) => remembering(check, knownSites)),
    enabledSources: await enabledSources(scope),
    providers: await loadProviders(scope),
    hostLimit: (await settingsOfCheck(scope)).max_targets_per_run,
  }));
  const deadline = AbortSignal.timeout(WITHIN_MINUTES * 60_000);
  const signal = AbortSignal.any([context.signal, deadline]);
  const outbound = context.outbound.within({ signal });
  try {
    const onFault = (fault: unknown): void => log.error({ err: fault }, 'A check has a fault');
    const surveyed = await survey(domain, {
      ...installation,
      knownNames,
      settings,
      outbound,
      signal,
      onFault,
    });
    return (
      failureOf(surveyed, domain) ?? {
        reading: readSurvey(surveyed, domain, now()),
        site: await readSite(domain, { outbound, settings }),
      }
    );
  } catch (fault) {
    if (deadline.aborted) return `It did not finish within ${WITHIN_MINUTES} minutes.`;
    if (!context.isLastAttempt) throw fault;
    log.error({ err: fault }, 'An assessment has a fault');
    return 'It could not go on. The server log has the cause.';
  }
}

const assessmentJob: Job<{ uuid: string }> = {
  ...SUPPLIER_ASSESSMENT,
  concurrency: 3,
  deadlineSeconds: 900,
  async run(context, { uuid }) {
    const { transact } = context;
    const waiting = await transact(SYSTEM, async (scope) => {
      await scope.db
        .updateTable('supplier_assessments')
        .set({ requested_at: null })
        .where('uuid', '=', uuid)
        .where(sql<boolean>`not ${IS_WANTED}`)
        .execute();
      return recall(scope, uuid);
    });
    if (!waiting) return;
    const outcome = await assess(context, waiting);
    await transact(SYSTEM, (scope) => recordAssessment(scope, uuid, outcome));
  },
};

const intelJob: Job<{ uuid?: string }> = {
  ...SUPPLIER_INTEL,
  deadlineSeconds: 3600,
  async run({ transact, signal }, { uuid: only }) {
    const followed = await transact(SYSTEM, ({ db }) =>
      db
        .selectFrom('suppliers')
        .select('assessment_uuid')
        .distinct()
        .$if(Boolean(only), (all) => all.where('assessment_uuid', '=', only ?? ''))
        .execute(),
    );
    for (const { assessment_uuid: uuid } of followed) {
      signal.throwIfAborted();
      await transact(SYSTEM, async (scope) => {
        await refreshIntel(scope, uuid);
        if (!only) await rematchProducts(scope, uuid);
      });
    }
  },
};

/**
 * Assesses what is due, tries a failure again after six hours, keeps a daily snapshot of each score
 * that is not stale, and forgets what nobody follows.
 */
export const supplierScheduleJob: Job = {
  name: 'supplier-schedule',
  cron: '27 * * * *',
  deadlineSeconds: 600,
  parse: () => undefined,
  run: ({ transact }) =>
    transact(SYSTEM, async (scope) => {
      await sql`delete from supplier_assessments where coalesce(attempted_at, created_at) < now() - interval '400 days'
        and not exists (select from suppliers where assessment_uuid = supplier_assessments.uuid)`.execute(
        scope.db,
      );
      await sql`insert into supplier_snapshots (assessment_uuid, day, score, formula_version)
        select uuid, ${dayOf(now())}::date, score, formula_version from supplier_assessments
        where score is not null and not ${IS_STALE} on conflict do nothing`.execute(scope.db);
      const due = await scope.db
        .selectFrom('supplier_assessments')
        .select('uuid')
        .where(sql<boolean>`${IS_WANTED} and ${IS_DUE}`)
        .orderBy(sql`attempted_at nulls first`)
        .execute();
      for (const { uuid } of due) await requestAssessment(scope, uuid);
    }),
};

export const SUPPLIER_JOBS: Job[] = [assessmentJob, intelJob, supplierScheduleJob];
