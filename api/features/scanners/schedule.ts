import { sql } from 'kysely';
import { jobActor, SYSTEM } from '../../platform/access/actor';
import type { Scope } from '../../platform/access/scope';
import type { Job } from '../../platform/jobs';
import { addDays, now } from '../../platform/time';
import { controlsOf } from '../checks/controls';
import { OBSTACLE } from '../scans/service';
import { SCANNERS } from './catalogue';
import { obstacleToScanner } from './eligibility';
import { endTarget, holdRun } from './endings';
import { locateScanner } from './installation';
import { dueTargets, lockRuns, startRun } from './runs';
import { SCANNER_KEYS, type ScannerKey } from './tables';
import { moveOn, nextTarget } from './worker';

const IS_SILENT = sql<boolean>`completed_at is null and heartbeat_at < now() - interval '2 minutes'`;

/** Whether a row of `companies` has asked for a scanner: by choosing targets, or by running Nmap. */
function hasAskedFor(scanner: ScannerKey): ReturnType<typeof sql<boolean>> {
  const table = sql.table(scanner === 'nmap' ? 'scanner_runs' : 'scan_scopes');
  return sql<boolean>`exists (select from ${table} where company_uuid = companies.uuid and scanner = ${scanner})`;
}

/** When the schedule next runs a scanner for a company, if it does. A time that has passed means now. */
export async function nextScanAt(
  scope: Scope,
  companyUuid: string,
  scanner: ScannerKey,
): Promise<string | null> {
  const company = await scope.db
    .selectFrom('companies')
    .select([
      'created_at',
      sql<string | null>`(select max(created_at) from scanner_runs
        where company_uuid = companies.uuid and scanner = ${scanner} and is_full)`.as('last_at'),
    ])
    .where('uuid', '=', companyUuid)
    .where(hasAskedFor(scanner))
    .where(sql<boolean>`(select status from scanners where key = ${scanner}) <> 'not_installed'`)
    .executeTakeFirst();
  if (!company || (await obstacleToScanner(scope, companyUuid, scanner))) return null;
  const { frequencyDays } = await controlsOf(scope, companyUuid, SCANNERS[scanner].check);
  return company.last_at ? addDays(company.last_at, frequencyDays) : company.created_at;
}

async function startIfDue(scope: Scope, companyUuid: string, scanner: ScannerKey): Promise<void> {
  await lockRuns(scope, companyUuid);
  const dueAt = await nextScanAt(scope, companyUuid, scanner);
  if (!dueAt || dueAt > now() || (await dueTargets(scope, companyUuid, scanner)).length === 0)
    return;
  await startRun(scope, { companyUuid, scanner, trigger: 'schedule' });
}

/** The companies that may be due, which spares the rest a transaction a minute. */
function candidates({ db }: Scope, scanner: ScannerKey): Promise<{ uuid: string }[]> {
  return db
    .selectFrom('companies')
    .select('uuid')
    .where(hasAskedFor(scanner))
    .where(
      sql<boolean>`not exists (select from scanner_runs where company_uuid = companies.uuid and scanner = ${scanner}
        and (completed_at is null or is_full and created_at > now() - make_interval(
          days => (select frequency from checks where key = ${SCANNERS[scanner].check}))))`,
    )
    .where(OBSTACLE, 'is', null)
    .execute();
}

/** The target is not tried again, as it may be what brought its worker down. */
async function rescue(scope: Scope, companyUuid: string, runUuid: string): Promise<void> {
  const run = await holdRun(scope, companyUuid, runUuid);
  const silent = await scope.db
    .selectFrom('scanner_runs')
    .select('uuid')
    .where('uuid', '=', runUuid)
    .where(IS_SILENT)
    .executeTakeFirst();
  if (!run || !silent) return;
  const target = await nextTarget(scope, runUuid);
  if (target?.status === 'running')
    await endTarget(scope, target, {
      status: 'failed',
      note: 'Its worker stopped before the scan ended.',
    });
  await moveOn(scope, run);
}

/** Notes which scanners are installed, starts the runs that are due, and hands on those of dead workers. */
export const scannerScheduleJob: Job = {
  name: 'scanner-schedule',
  cron: '* * * * *',
  deadlineSeconds: 300,
  parse: () => undefined,
  async run(context) {
    const { transact, signal } = context;
    const silent = await transact(SYSTEM, ({ db }) =>
      db.selectFrom('scanner_runs').select(['uuid', 'company_uuid']).where(IS_SILENT).execute(),
    );
    for (const { uuid, company_uuid: companyUuid } of silent)
      await transact(jobActor(companyUuid), (scope) => rescue(scope, companyUuid, uuid));
    for (const scanner of SCANNER_KEYS) {
      if ('problem' in (await locateScanner(context, scanner))) continue;
      for (const { uuid } of await transact(SYSTEM, (scope) => candidates(scope, scanner))) {
        signal.throwIfAborted();
        await transact(jobActor(uuid), (scope) => startIfDue(scope, uuid, scanner));
      }
    }
  },
};
