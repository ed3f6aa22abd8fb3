import { createHash } from 'node:crypto';
import { CHECKS } from '../../checks/checks';
import { planTasks, type Task } from '../../checks/engine/plan';
import type { Scope } from '../../platform/access/scope';
import { readSettings } from '../../platform/settings/settings';
import { SOURCE_KEYS } from '../../platform/settings/sources';
import { addDays, now } from '../../platform/time';
import { reviseInventory } from '../inventory/revise';
import { loadControls } from '../plugins/controls';
import { countRuns, recordPluginRuns, type PluginRun } from '../plugins/runs';
import { concludeChecks } from '../scans/check-states';
import type { Cast } from './cast';
import { creditChecks, seedCheckRisks } from './check-risks';
import { seedSourceRequests } from './source-requests';

const ROUNDS = 14;
/** The older rounds log only what went wrong, which keeps the demo small. */
const ROUNDS_SUMMARISED = 3;

/** The plugins that go wrong now and then, and in what share of their runs. */
const TROUBLES: Record<string, [share: number, outcome: PluginRun['outcome'], note: string]> = {
  certspotter: [0.3, 'failed', 'Cert Spotter did not answer in time.'],
  crtsh: [0.12, 'failed', 'crt.sh answered with status 502.'],
  dns: [0.01, 'failed', 'DNS answered the lookup with SERVFAIL.'],
  'tls-certificate': [0.04, 'failed', 'The server did not answer in time.'],
  'web-page': [0.08, 'partial', 'The page answered with status 503.'],
  'word-list': [0.06, 'partial', 'DNS failed for 2 names.'],
};

/** From 0 to 1, and the same in every demo. */
function chanceOf(text: string): number {
  return createHash('sha256').update(text).digest().readUInt16BE() / 0x10000;
}

/** The latest round matches the demo's inventory, in which only Acme's Cert Spotter failed. */
function runOf({ check, subject }: Task, round: number, hasTrouble: boolean): PluginRun {
  const chance = chanceOf(`${check.key} ${subject.value} ${round}`);
  const [share = 0, outcome = 'complete', note = null] = TROUBLES[check.key] ?? [];
  const wentWrong = round === 0 ? hasTrouble && check.key === 'certspotter' : chance < share;
  return {
    pluginKey: check.key,
    subject: subject.value,
    outcome: wentWrong ? outcome : 'complete',
    note: wentWrong ? note : null,
    durationMs: (check.deadlineSeconds ?? 15) * (wentWrong ? 150 : 4 + 12 * chance),
    found: wentWrong || check.produces.length === 0 ? 0 : Math.floor(chance * 4),
  };
}

/** A fortnight of invented runs, on the tasks that a scan of the company would have. */
async function seedRuns(
  scope: Scope,
  company: { uuid: string; daysAgo: number; hasTrouble: boolean },
): Promise<void> {
  const { uuid, daysAgo, hasTrouble } = company;
  const tasks = planTasks(await reviseInventory(scope, uuid), {
    checks: CHECKS,
    settings: readSettings({}),
    enabledSources: new Set(SOURCE_KEYS),
    done: new Map(),
  });
  for (let round = ROUNDS - 1; round >= 0; round -= 1) {
    const runs = tasks.map((task) => runOf(task, round, hasTrouble));
    const record = round < ROUNDS_SUMMARISED ? recordPluginRuns : countRuns;
    await record(scope, uuid, runs, addDays(now(), -daysAgo - round));
  }
  const done = new Map(
    tasks.map((task) => [
      task.key,
      { ...runOf(task, 0, hasTrouble), asset_uuid: task.assetUuid, check_key: task.check.key },
    ]),
  );
  await concludeChecks(
    scope,
    { companyUuid: uuid, scanUuid: null, at: addDays(now(), -daysAgo) },
    { controls: await loadControls(scope, uuid), resting: new Set(), progress: [], done },
  );
}

export async function seedCheckRuns(scope: Scope, { companies }: Cast): Promise<void> {
  for (const company of [
    { uuid: companies.acme, domain: 'acme.example', daysAgo: 0.2, hasTrouble: true },
    { uuid: companies.globex, domain: 'globex.example', daysAgo: 0.4, hasTrouble: false },
    { uuid: companies.northwind, domain: 'partner.example', daysAgo: 0.6, hasTrouble: false },
    { uuid: companies.initech, domain: 'free.example', daysAgo: 0.8, hasTrouble: false },
  ]) {
    await seedRuns(scope, company);
    await seedSourceRequests(scope, company);
  }
  await creditChecks(scope, Object.values(companies));
  await seedCheckRisks(scope, companies.globex);
}
