import { isAnyOf } from '../../../platform/database/database';
import { groupedBy } from '../../../platform/grouping';
import { totalOf } from '../../people/summary';
import type { PersonTally } from '../../people/tables';
import { riskTypeNames } from '../../risk-types/queries';
import { levelOf } from '../../severities/severity';
import { listProfiles } from '../../vip-profiles/queries';
import { figure, scoreCell, severityBars, shortDate, tableOf, type SectionReader } from './parts';

const MAX_VIPS = 1000;

export const readVips: SectionReader = async (scope, { company_uuid }) => {
  const title = 'VIPs';
  const profiles = await listProfiles(scope, { company_uuid, sort_by: 'name', limit: MAX_VIPS });
  if (profiles.data.length === 0) return { title, summary: 'No VIP is being monitored.' };
  const personUuids = profiles.data.map((profile) => profile.person_uuid);
  const people = await scope.db
    .selectFrom('people')
    .select(['name', 'department', 'score', 'tallies', 'latest_risk_at'])
    .where(isAnyOf('uuid', personUuids))
    .orderBy('score', (order) => order.desc().nullsLast())
    .orderBy('name')
    .execute();
  const typeName = await riskTypeNames(scope);
  const byType = (own: PersonTally[]): string =>
    [...groupedBy(own, (tally) => typeName(tally.risk_type_uuid))]
      .map(([name, ofType]) => `${name}: ${totalOf(ofType)}`)
      .join('\n') || 'None';
  const tallies = people.flatMap((person) => person.tallies);
  return {
    title,
    personUuids,
    summary:
      'Active risks are counted by type and severity. What was found is never in a report, and a guarded risk is private to its VIP.',
    figures: [
      figure('VIPs', profiles.meta.total),
      figure(
        'With active risks',
        people.filter((person) => person.tallies.length > 0).length,
        'high',
      ),
      figure('Active risks', totalOf(tallies)),
      figure('Of those, guarded', totalOf(tallies.filter((tally) => tally.is_guarded))),
    ],
    bars: severityBars((severity) =>
      totalOf(tallies.filter((tally) => tally.severity === levelOf(severity))),
    ),
    table: tableOf(
      people,
      [
        ['VIP', (person) => ({ text: person.name, detail: person.department ?? '' })],
        ['Score', (person) => scoreCell(person.score), 62],
        ['Active risks', (person) => byType(person.tallies), 180],
        ['Latest risk', (person) => shortDate(person.latest_risk_at), 74],
      ],
      profiles.meta.total,
    ),
  };
};
