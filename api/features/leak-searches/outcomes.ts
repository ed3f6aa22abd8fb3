import type { CheckOutcome } from '../assets/tables';
import { isRunnable, type Standing } from './targets';

export interface Result {
  outcome: CheckOutcome;
  note: string | null;
}

/** Complete only when all that is watched has been searched, so that nothing else looks clean. */
export function resultOf({ targets, leftOut, provider }: Standing): Result {
  if (targets.length === 0) return { outcome: 'skipped', note: null };
  const searches = targets.flatMap(({ last }) => last ?? []);
  const troubled = searches.filter(({ outcome }) => outcome !== 'complete');
  const worst = troubled.find(({ outcome }) => outcome === 'failed') ?? troubled[0];
  const hasAnswered = searches.some(({ outcome }) => ['complete', 'partial'].includes(outcome));
  if (worst) {
    const isFailure = worst.outcome === 'failed' && !hasAnswered;
    return { outcome: isFailure ? 'failed' : 'partial', note: worst.note };
  }
  if (leftOut > 0) {
    const note = `${provider.name} searches ${targets.length} targets a run, which leaves out ${leftOut}.`;
    return { outcome: 'partial', note };
  }
  const waiting = targets.length - searches.length;
  return waiting > 0
    ? { outcome: 'partial', note: `${provider.name} has ${waiting} more to search.` }
    : { outcome: 'complete', note: null };
}

/** Of a check, from those of its providers that are set up. */
export function combinedResult(standings: readonly Standing[]): Result {
  const results = standings.filter(isRunnable).map(resultOf);
  const [first] = results;
  if (!first) return { outcome: 'skipped', note: 'No source is set up for this check.' };
  const isAlike = results.every(({ outcome }) => outcome === first.outcome);
  return {
    outcome: isAlike ? first.outcome : 'partial',
    note: results.find(({ note }) => note)?.note ?? null,
  };
}
