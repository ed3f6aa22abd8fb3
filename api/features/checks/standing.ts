import type { Selectable } from 'kysely';
import { pastGuards, type Scope } from '../../platform/access/scope';
import { isAnyOf } from '../../platform/database/database';
import type { Tables } from '../../platform/database/tables';
import { addDays, now } from '../../platform/time';
import { loadControls, pluginsHiddenFrom } from '../plugins/controls';
import { IS_COUNTED } from '../plugins/figures';
import { descriptorOf, ENGINE_KEYS, PLUGINS } from '../plugins/registry';
import { ACTIVE_STATUSES } from '../risks/lifecycle';
import { dueTimesOf } from '../scans/due';
import { obstacleTo } from '../scans/service';
import { hasFreeLicence, obstacleOf } from './controls';
import type { CheckResult, CheckView } from './schemas';

export type StoredCheck = Selectable<Tables['checks']>;

type Standing = Pick<
  CheckView,
  | 'company_uuid'
  | 'status'
  | 'last_checked_at'
  | 'next_check_at'
  | 'result'
  | 'note'
  | 'open_risks_count'
>;

/** Tells how a check stands, once what that takes has been loaded. */
export type StandingOf = (check: StoredCheck) => Standing;

export async function standingEverywhere({ db }: Scope): Promise<StandingOf> {
  const rows = await db
    .selectFrom('company_checks')
    .select(({ fn }) => [
      'check_key',
      fn.max('checked_at').as('checked_at'),
      fn.max('running_until').as('running_until'),
    ])
    .where(IS_COUNTED)
    .groupBy('check_key')
    .execute();
  return ({ key, enabled }) => {
    const row = rows.find(({ check_key: checkKey }) => checkKey === key);
    const isRunning = (row?.running_until ?? '') > now();
    return {
      company_uuid: null,
      status: !enabled ? 'Disabled' : isRunning ? 'Running' : 'Waiting',
      last_checked_at: row?.checked_at ?? null,
      next_check_at: null,
      result: null,
      note: null,
      open_risks_count: null,
    };
  };
}

async function openRisksByPlugin(
  { db }: Scope,
  companyUuid: string,
): Promise<Map<string | null, number>> {
  const rows = await db
    .selectFrom('risks')
    .innerJoin('risk_details', 'risk_uuid', 'risks.uuid')
    .select(({ fn }) => ['check_key', fn.countAll<number>().as('count')])
    .where('risks.company_uuid', '=', companyUuid)
    .where('risk_details.company_uuid', '=', companyUuid)
    .where('check_key', 'is not', null)
    .where('risks.review', '=', 'approved')
    .where(isAnyOf('risks.status', ACTIVE_STATUSES))
    .groupBy('check_key')
    .execute();
  return new Map(rows.map((row) => [row.check_key, row.count]));
}

function resultOf(
  last: Tables['company_checks'] | undefined,
  openRisks: number | null,
): CheckResult {
  if (!last?.outcome) return 'never_run';
  if (last.outcome === 'skipped') return last.note ? 'not_configured' : 'nothing_to_check';
  if (last.outcome !== 'complete' || openRisks === null) return last.outcome;
  return openRisks > 0 ? 'at_risk' : 'clean';
}

export async function standingIn(scope: Scope, companyUuid: string): Promise<StandingOf> {
  const isFree = await hasFreeLicence(scope, companyUuid);
  const controls = await loadControls(scope, companyUuid);
  const dueTimes = await dueTimesOf(scope, companyUuid, controls);
  // Locked risks count too, or their check would be called clean.
  const openRisks = await pastGuards(scope, (past) => openRisksByPlugin(past, companyUuid));
  const isScanned = !(await obstacleTo(scope, companyUuid));
  const hiddenNames = [...(await pluginsHiddenFrom(scope))].flatMap(
    (key) => PLUGINS.get(key)?.name ?? [],
  );
  const rows = await scope.db
    .selectFrom('company_checks')
    .selectAll()
    .where('company_uuid', '=', companyUuid)
    .execute();

  return (check) => {
    const last = rows.find(({ check_key: key }) => key === check.key);
    const plugins = [...controls].filter(([, { checkKey }]) => checkKey === check.key);
    const allowed = plugins.filter(([, { obstacle }]) => !obstacle);
    const judging = plugins.filter(([key]) => ENGINE_KEYS.includes(key) && descriptorOf(key).rules);
    const riskCount = judging.reduce((sum, [key]) => sum + (openRisks.get(key) ?? 0), 0);
    const known = {
      company_uuid: companyUuid,
      last_checked_at: last?.checked_at ?? null,
      open_risks_count: judging.length > 0 ? riskCount : null,
    };

    // A check none of whose plugins may run is as good as off.
    const ofPlugins = allowed.length === 0 ? plugins[0]?.[1].obstacle : null;
    const obstacle = obstacleOf(check, isFree) ?? ofPlugins;
    if (obstacle) {
      const isOn =
        check.enabled && (plugins.length === 0 || plugins.some(([, set]) => set.isEnabled));
      const result = isOn ? 'needs_upgrade' : 'turned_off';
      return { ...known, status: 'Disabled', next_check_at: null, result, note: obstacle };
    }

    const after = (days: number): string | null =>
      last?.checked_at ? addDays(last.checked_at, days) : null;
    const times = allowed.map(
      ([key, set]) =>
        dueTimes.get(key) ?? (ENGINE_KEYS.includes(key) ? now() : after(set.everyHours / 24)),
    );
    const [next = null] =
      plugins.length > 0 ? times.filter(Boolean).sort() : [after(check.frequency)];
    return {
      ...known,
      status: (last?.running_until ?? '') > now() ? 'Running' : 'Waiting',
      next_check_at: isScanned ? next : null,
      result: resultOf(last, known.open_risks_count),
      note: hiddenNames.some((name) => last?.note?.startsWith(name)) ? null : (last?.note ?? null),
    };
  };
}
