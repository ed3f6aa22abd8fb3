import type { Scope } from '../../platform/access/scope';
import { riskTypeNames } from '../risk-types/queries';
import type { Tally } from '../risks/tables';
import { lockedFinders } from './finders';

type Named = Pick<Tally, 'name' | 'risk_type_uuid'>;

/** A score is stored, so where only locked risks have a name it holds their type's instead. */
export async function scoreNamer(
  scope: Scope,
  companyUuid: string,
  rollups: readonly Tally[],
): Promise<<Row extends Named>(row: Row) => Row> {
  const locks = await lockedFinders(scope, companyUuid);
  if (locks.length === 0) return (row) => row;
  const typeName = await riskTypeNames(scope);
  const known = new Set(
    rollups.filter((row) => !locks.includes(row.found_by)).map((row) => row.name),
  );
  return (row) => (known.has(row.name) ? row : { ...row, name: typeName(row.risk_type_uuid) });
}
