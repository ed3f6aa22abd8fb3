import { isDeepStrictEqual } from 'node:util';
import { sql } from 'kysely';
import type { Scope } from '../../platform/access/scope';
import { updateMany } from '../../platform/database/bulk';
import { isAnyOf } from '../../platform/database/database';
import { groupedBy } from '../../platform/grouping';
import { locksOf } from '../free-licence/finders';
import { ACTIVE_STATUSES } from '../risks/lifecycle';
import { severityAt, type SeverityCounts } from '../severities/severity';
import { threatScore } from '../threat-scores/formula';
import { noRisks } from '../threat-scores/service';
import type { PersonTally } from './tables';

interface RiskGroup extends PersonTally {
  person_uuid: string | null;
  name: string;
  exploited: boolean;
  is_active: boolean;
  latest_at: string;
}

/**
 * A guarded risk counts under its type's name, so a score is the same whoever asks. A locked one
 * does not count, as that would say whom it is about.
 */
export function riskGroupsOf({ db }: Scope, personUuids: readonly string[]): Promise<RiskGroup[]> {
  return db
    .selectFrom('risks')
    .select(['person_uuid', 'name', 'severity', 'exploited', 'risk_type_uuid'])
    .select([
      sql<boolean>`guard is not distinct from 'on'`.as('is_guarded'),
      isAnyOf('status', ACTIVE_STATUSES).as('is_active'),
      sql<number>`count(*)`.as('count'),
      sql<string>`max(created_at)`.as('latest_at'),
    ])
    .where(isAnyOf('person_uuid', personUuids))
    .where('review', '=', 'approved')
    .where(sql<boolean>`found_by <> all(${locksOf(sql`company_uuid`)})`)
    .groupBy(['person_uuid', 'name', 'severity', 'exploited', 'risk_type_uuid', 'guard', 'status'])
    .orderBy('severity')
    .orderBy('risk_type_uuid')
    .orderBy('guard')
    .execute();
}

export function scoreOfGroups(groups: readonly RiskGroup[]): ReturnType<typeof threatScore> {
  return threatScore(
    groups
      .filter((group) => group.is_active)
      .map(({ name, severity, exploited, risk_type_uuid, count }) => ({
        name,
        severity: severityAt(severity),
        exploited,
        risk_type_uuid,
        risk_count: count,
      })),
  );
}

function talliesOf(groups: readonly RiskGroup[]): PersonTally[] {
  const tallies = new Map<string, PersonTally>();
  for (const { risk_type_uuid, severity, is_guarded, is_active: isActive, count } of groups) {
    if (!isActive) continue;
    const key = `${risk_type_uuid} ${severity} ${is_guarded}`;
    const total = count + (tallies.get(key)?.count ?? 0);
    tallies.set(key, { risk_type_uuid, severity, is_guarded, count: total });
  }
  return [...tallies.values()];
}

export function severityCountsOf(tallies: readonly PersonTally[]): SeverityCounts {
  const counts = noRisks().severity;
  for (const { severity, count } of tallies) counts[severityAt(severity)] += count;
  return counts;
}

export function unguardedIn(tallies: readonly PersonTally[]): PersonTally[] {
  return tallies.filter((tally) => !tally.is_guarded);
}

/** Brings these people's rows into line with their risks. The ledger calls it on every write. */
export async function rescorePeople(scope: Scope, personUuids: readonly string[]): Promise<void> {
  if (personUuids.length === 0) return;
  const uuids = [...new Set(personUuids)];
  const groups = groupedBy(await riskGroupsOf(scope, uuids), (group) => group.person_uuid);
  const people = await scope.db
    .selectFrom('people')
    .select(['uuid', 'score', 'tallies', 'latest_risk_at', 'ai_summary'])
    .where(isAnyOf('uuid', uuids))
    .execute();
  const changed = people.flatMap((before) => {
    const own = groups.get(before.uuid) ?? [];
    const tallies = talliesOf(own);
    const isSummaryTrue = isDeepStrictEqual(unguardedIn(tallies), unguardedIn(before.tallies));
    const after = {
      uuid: before.uuid,
      score: own.length > 0 ? scoreOfGroups(own).score : null,
      tallies,
      latest_risk_at:
        own
          .map((group) => group.latest_at)
          .sort()
          .at(-1) ?? null,
      ai_summary: isSummaryTrue ? before.ai_summary : null,
    };
    return isDeepStrictEqual(after, before) ? [] : [after];
  });
  await updateMany(
    scope.db,
    'people',
    ['score', 'tallies', 'latest_risk_at', 'ai_summary'],
    changed,
  );
}
