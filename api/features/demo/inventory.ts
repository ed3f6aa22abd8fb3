import { CHECKS } from '../../checks/checks';
import type { Scope } from '../../platform/access/scope';
import { now } from '../../platform/time';
import { assetsByValue } from '../assets/service';
import type { CheckOutcome } from '../assets/tables';
import type { Finds } from '../inventory/finds';
import { recordFinds } from '../inventory/record';
import { reviseInventory } from '../inventory/revise';
import { takeUpPlugins } from '../scans/due';
import { markDone, saveProgress, type Done } from '../scans/progress';
import { completeScan } from '../scans/steps';

/** What one check is said to have learnt from the asset `from`. */
export interface Planted extends Partial<Pick<Finds, 'found' | 'facts' | 'records' | 'isAbsent'>> {
  from: string;
  check: string;
  /** Complete unless given. */
  outcome?: CheckOutcome;
  note?: string;
}

/** Stores a made-up scan as a real one is stored. Each `from` is in scope, or is found by another. */
export async function plantInventory(
  scope: Scope,
  companyUuid: string,
  planted: readonly Planted[],
  at = now(),
): Promise<void> {
  const { uuid: scanUuid } = await scope.db
    .insertInto('scans')
    .values({
      company_uuid: companyUuid,
      trigger: 'schedule',
      status: 'complete',
      created_at: at,
      finished_at: at,
    })
    .returning('uuid')
    .executeTakeFirstOrThrow();
  await takeUpPlugins(scope, companyUuid, 'all', at);
  const occasion = { companyUuid, scanUuid, at };
  const done: Done = new Map();
  for (let waiting = planted; waiting.length > 0;) {
    const subjects = await assetsByValue(
      scope,
      companyUuid,
      waiting.map(({ from }) => from),
    );
    const ready = waiting.flatMap(
      ({ from, check, outcome = 'complete', note = null, found = [], ...about }) => {
        const subjectUuid = subjects.get(from)?.uuid;
        if (!subjectUuid) return [];
        const finds = {
          ...about,
          found,
          isExhaustive: outcome === 'complete',
          disproved: new Set<string>(),
          unsure: new Set<string>(),
        };
        return [
          {
            subjectUuid,
            checkKey: check,
            finds,
            task: { assetUuid: subjectUuid, check: { key: check } },
            outcome,
            note,
          },
        ];
      },
    );
    if (ready.length === 0) throw new Error(`Nothing leads to ${waiting[0]?.from}.`);
    await recordFinds(scope, occasion, ready);
    await markDone(scope, occasion, ready, done, at);
    waiting = waiting.filter(({ from }) => !subjects.has(from));
  }
  await reviseInventory(scope, companyUuid, occasion);
  await saveProgress(scope, scanUuid, CHECKS, done, []);
  await completeScan(scope, occasion);
}
