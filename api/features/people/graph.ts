import { sql } from 'kysely';
import { requirePermission } from '../../platform/access/actor';
import type { Scope } from '../../platform/access/scope';
import { isAnyOf } from '../../platform/database/database';
import { requireCompany } from '../companies/selection';
import { IS_WITHIN_LIMIT } from '../free-licence/listing';
import { ACTIVE_STATUSES } from '../risks/lifecycle';
import { levelOf, SEVERITIES, severityAt } from '../severities/severity';
import { IDENTITY } from './identity';
import { PROFILE_UUID } from './queries';
import type { GraphQuery, PeopleGraph } from './schemas';

const DEFAULT_PEOPLE = 100;
const MAX_EDGES = 10_000;

export async function getGraph(scope: Scope, query: GraphQuery): Promise<PeopleGraph> {
  const { db } = scope;
  requirePermission(scope.actor, 'risks:viewAny');
  const companyUuid = await requireCompany(scope, query.company_uuid);
  const levels = (query.severity ?? SEVERITIES).map(levelOf);
  let matching = db.selectFrom('people').where('company_uuid', '=', companyUuid);
  if (query.identity_type)
    matching = matching.where(sql<boolean>`${IDENTITY} = any(${query.identity_type})`);
  if (query.severity) {
    matching =
      matching.where(sql<boolean>`exists (select from jsonb_array_elements(tallies) as tally
      where (tally ->> 'severity')::int = any(${levels}))`);
  }
  const people = await matching
    .select(['uuid', 'name as label', 'department', 'score as threat_score'])
    .select([
      IDENTITY.as('identity_type'),
      sql<boolean>`${PROFILE_UUID} is not null`.as('is_vip'),
      sql<number>`count(*) over ()`.as('total'),
    ])
    .orderBy(sql`coalesce(score, -1) desc, lower(name), uuid`)
    .limit(query.limit ?? DEFAULT_PEOPLE)
    .execute();
  const risks = await db
    .selectFrom('risks')
    .select(['uuid', 'name', 'severity', 'guard', 'person_uuid'])
    .where(
      isAnyOf(
        'person_uuid',
        people.map((person) => person.uuid),
      ),
    )
    .where('review', '=', 'approved')
    .where(IS_WITHIN_LIMIT)
    .where(isAnyOf('status', ACTIVE_STATUSES))
    .where(isAnyOf('severity', levels))
    .orderBy(sql`severity, number desc`)
    .limit(MAX_EDGES + 1)
    .execute();

  const nodes = new Map<string, PeopleGraph['risks'][number]>();
  const edges = new Map<string, PeopleGraph['edges'][number]>();
  for (const { uuid: riskUuid, name, person_uuid: from, ...risk } of risks.slice(0, MAX_EDGES)) {
    const [severity, isGuarded] = [severityAt(risk.severity), risk.guard === 'on'];
    // Joining guarded risks by their type's name would claim that two VIPs share something.
    const key = isGuarded ? riskUuid : `name ${name}`;
    const node = nodes.get(key) ?? { uuid: riskUuid, label: name, severity, is_guarded: isGuarded };
    nodes.set(key, node);
    const edge = `${from} ${node.uuid}`;
    if (from && !edges.has(edge))
      edges.set(edge, { from, to: node.uuid, risk_uuid: riskUuid, severity });
  }
  return {
    people,
    risks: [...nodes.values()],
    edges: [...edges.values()],
    total: people[0]?.total ?? 0,
    is_truncated: risks.length > MAX_EDGES,
  };
}
