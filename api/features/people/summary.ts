import { groupedBy } from '../../platform/grouping';
import { severityAt } from '../severities/severity';
import { unguardedIn } from './scores';
import type { PersonTally } from './tables';

type TypeName = (riskTypeUuid: string) => string;

const NAMED_TYPES = 3;
const inWords = new Intl.ListFormat('en-GB');

export function totalOf(tallies: readonly PersonTally[]): number {
  return tallies.reduce((total, { count }) => total + count, 0);
}

/** What the header says when no model has written anything. `tallies` are worst first. */
export function plainSummary(tallies: readonly PersonTally[], typeName: TypeName): string {
  const [worst] = tallies;
  if (!worst) return 'No active risks.';
  const total = totalOf(tallies);
  const types = [...groupedBy(tallies, (tally) => tally.risk_type_uuid)];
  const named = types
    .slice(0, NAMED_TYPES)
    .map(([uuid, own]) => `${typeName(uuid)} (${totalOf(own)})`);
  const rest = totalOf(types.slice(NAMED_TYPES).flatMap(([, own]) => own));
  const guarded = total - totalOf(unguardedIn(tallies));
  const severity = severityAt(worst.severity);
  if (total === 1) {
    const guard = guarded > 0 ? ' It is guarded.' : '';
    return `1 active risk, rated ${severity}: ${typeName(worst.risk_type_uuid)}.${guard}`;
  }
  return [
    `${total} active risks: ${inWords.format(rest > 0 ? [...named, `${rest} more`] : named)}.`,
    `Start with the ${typeName(worst.risk_type_uuid)} that is rated ${severity}.`,
    ...(guarded > 0 ? [`${guarded} ${guarded === 1 ? 'is' : 'are'} guarded.`] : []),
  ].join(' ');
}

/** All that a model is told: counts. No name, address or text of a risk, and nothing guarded. */
export function factsForModel(tallies: readonly PersonTally[], typeName: TypeName): string {
  return unguardedIn(tallies)
    .map(
      ({ risk_type_uuid: type, severity, count }) =>
        `${typeName(type)}, ${severityAt(severity)} severity: ${count}`,
    )
    .join('\n');
}
