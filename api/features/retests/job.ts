import { z } from 'zod';
import type { Check } from '../../checks/engine/check';
import { planTasks, type Task } from '../../checks/engine/plan';
import { runCheck, type Outcome } from '../../checks/engine/run-check';
import { jobActor } from '../../platform/access/actor';
import type { JobName, Scope } from '../../platform/access/scope';
import { json } from '../../platform/database/database';
import type { Job, JobContext } from '../../platform/jobs';
import type { Settings } from '../../platform/settings/settings';
import { now } from '../../platform/time';
import { LOOK_ALIKE_CHECK } from '../brand/risks';
import { retestLookAlike } from '../brand/worker';
import { reviseInventory } from '../inventory/revise';
import type { ScopeRules } from '../inventory/rules';
import { checksFor } from '../plugins/controls';
import type { LastCheck } from '../risks/tables';
import { resolveOnAbsentAssets } from '../risks/verdicts';
import { recordOutcome } from '../scanners/record-outcome';
import { assignmentOf, RETEST_WITHIN_SECONDS } from '../scanners/retest';
import { scanAsset } from '../scanners/scan-asset';
import { storeOutcomes } from '../scans/outcomes';
import { obstacleTo } from '../scans/service';
import { enabledSources } from '../sources/use';

interface Retest {
  companyUuid: string;
  riskUuid: string;
}

export const retest: JobName<Retest> = {
  name: 'risk-retest',
  parse: (data) => z.object({ companyUuid: z.string(), riskUuid: z.string() }).parse(data),
};

/** The task that a scan would run for this risk, under the same conditions, or why there is none. */
async function planRetest(
  scope: Scope,
  { companyUuid, riskUuid }: Retest,
  checks: readonly Check[],
  settings: Settings,
): Promise<{ task: Task; rules: ScopeRules } | string> {
  const obstacle = await obstacleTo(scope, companyUuid);
  if (obstacle) return obstacle;
  const risk = await scope.db
    .selectFrom('risks')
    .innerJoin('risk_details', 'risk_uuid', 'risks.uuid')
    .select(['host_uuid', 'port_uuid', 'check_key'])
    .where('risks.uuid', '=', riskUuid)
    .executeTakeFirst();
  const assetUuid = risk?.port_uuid ?? risk?.host_uuid;
  const inventory = await reviseInventory(scope, companyUuid);
  const task = planTasks(inventory, {
    checks: (await checksFor(scope, companyUuid, checks)).filter(
      ({ key }) => key === risk?.check_key,
    ),
    settings,
    enabledSources: await enabledSources(scope),
    done: new Map(),
  }).find((planned) => planned.assetUuid === assetUuid);
  if (task) return task.skipBecause ?? { task, rules: inventory.rules };
  const asset = inventory.assets.find(({ uuid }) => uuid === assetUuid);
  return `Its check no longer runs on ${asset?.value}. ${asset?.standing_reason ?? ''}`.trim();
}

async function endRetest({ db }: Scope, riskUuid: string, whyNot?: string): Promise<void> {
  const lastCheck =
    whyNot && json<LastCheck>({ checked_at: now(), verdict: 'could_not_check', note: whyNot });
  await db
    .updateTable('risk_details')
    .set({ retest_requested_at: null, ...(lastCheck && { last_check: lastCheck }) })
    .where('risk_uuid', '=', riskUuid)
    .execute();
}

/** False when no external scanner watches the risk. */
async function retestByScanner(
  context: JobContext,
  { companyUuid, riskUuid }: Retest,
): Promise<boolean> {
  const actor = jobActor(companyUuid);
  const assignment = await context.transact(actor, (scope) =>
    assignmentOf(scope, companyUuid, riskUuid),
  );
  if (!assignment) return false;
  const startedAt = now();
  const outcome = await scanAsset(context, assignment, {
    riskUuid,
    deadlineSeconds: RETEST_WITHIN_SECONDS,
  });
  await context.transact(actor, async (scope) => {
    await recordOutcome(scope, assignment, outcome, { startedAt, riskUuid });
    await endRetest(scope, riskUuid);
  });
  return true;
}

/** False when the risk is not a look-alike's. */
async function retestByBrand(
  context: JobContext,
  { companyUuid, riskUuid }: Retest,
): Promise<boolean> {
  const actor = jobActor(companyUuid);
  const risk = await context.transact(actor, ({ db }) =>
    db
      .selectFrom('risks')
      .innerJoin('risk_details', 'risk_uuid', 'risks.uuid')
      .select('subject')
      .where('risks.uuid', '=', riskUuid)
      .where('check_key', '=', LOOK_ALIKE_CHECK)
      .executeTakeFirst(),
  );
  if (!risk) return false;
  const whyNot = await retestLookAlike(context, companyUuid, risk.subject);
  await context.transact(actor, (scope) => endRetest(scope, riskUuid, whyNot));
  return true;
}

/** Runs one risk's check or scanner on its asset alone. */
export function retestJob(checks: readonly Check[]): Job<Retest> {
  return {
    ...retest,
    concurrency: 3,
    deadlineSeconds: 900,
    async run(context, data) {
      if ((await retestByScanner(context, data)) || (await retestByBrand(context, data))) return;
      const { transact, settings, outbound, signal, log } = context;
      const { companyUuid, riskUuid } = data;
      const actor = jobActor(companyUuid);
      const planned = await transact(actor, (scope) => planRetest(scope, data, checks, settings));
      if (typeof planned === 'string')
        return transact(actor, (scope) => endRetest(scope, riskUuid, planned));

      const { task, rules } = planned;
      const onFault = (error: unknown): void => log.error({ err: error }, 'A check has a fault');
      const outcome: Outcome = await runCheck(task.check, task.subject, task.known, {
        outbound,
        settings,
        signal,
        rules: () => rules,
        onFault,
      });
      return transact(actor, async (scope) => {
        const occasion = { companyUuid, scanUuid: null, at: now() };
        await storeOutcomes(scope, occasion, [{ task, ...outcome }]);
        await resolveOnAbsentAssets(scope, occasion, checks);
        await endRetest(scope, riskUuid);
      });
    },
  };
}
