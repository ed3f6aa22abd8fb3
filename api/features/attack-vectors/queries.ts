import { sql } from 'kysely';
import type { Scope } from '../../platform/access/scope';
import { isAnyOf } from '../../platform/database/database';
import { found } from '../../platform/errors';
import { containing, mapPage, paginate, type Page } from '../../platform/http/list';
import { inCompanies, selectCompanies } from '../companies/selection';
import { presentSeverity } from '../severities/schemas';
import { levelOf } from '../severities/severity';
import type { AttackVector, VectorListQuery } from './schemas';
import { TECHNIQUES } from './techniques';

const IS_CLOSED = sql<boolean>`(closed_at is not null)`;
const SUBJECT = sql<string>`coalesce((select name from people where people.uuid = person_uuid), subject)`;
const SORTS = {
  severity: [IS_CLOSED, sql`severity`, sql`name`, sql`subject`],
  name: [sql`name`, sql`subject`],
  opened_at: [sql`opened_at`],
};

async function techniqueNames({ db }: Scope, ids: string[]): Promise<Map<string | null, string>> {
  const others = ids.filter((id) => !(id in TECHNIQUES));
  const loaded =
    others.length > 0
      ? await db
          .selectFrom('attack_objects')
          .select(['attack_id', 'name'])
          .where(isAnyOf('attack_id', others))
          .execute()
      : [];
  return new Map([
    ...loaded.map(({ attack_id: id, name }) => [id, name] as const),
    ...Object.entries(TECHNIQUES),
  ]);
}

/** Row-level security keeps a free company's from everyone but staff. */
export async function listVectors(
  scope: Scope,
  query: VectorListQuery,
): Promise<Page<AttackVector>> {
  let rows = scope.db
    .selectFrom('attack_vectors')
    .selectAll()
    .select(SUBJECT.as('shown_subject'))
    .where(inCompanies(await selectCompanies(scope, query)));
  if (query.uuids) rows = rows.where(isAnyOf('uuid', query.uuids));
  if (query.status)
    rows = rows.where(
      sql<boolean>`${IS_CLOSED} = any(${query.status.map((status) => status === 'closed')})`,
    );
  if (query.severity) rows = rows.where(isAnyOf('severity', query.severity.map(levelOf)));
  if (query.risk_uuid) rows = rows.where(sql<boolean>`${query.risk_uuid} = any(risk_uuids)`);
  if (query.search)
    rows = rows.where(sql<boolean>`name || ' ' || ${SUBJECT} ilike ${containing(query.search)}`);
  const page = await paginate(scope.db, rows, query, { sorts: SORTS });
  const names = await techniqueNames(
    scope,
    page.data.flatMap(({ steps }) => steps.flatMap((step) => step.techniques)),
  );
  return mapPage(page, (row) => ({
    ...row,
    subject: row.shown_subject,
    severity: presentSeverity(row.severity),
    status: row.closed_at ? 'closed' : 'open',
    steps: row.steps.map((step, index) => ({
      ...step,
      techniques: step.techniques.map((id) => ({ id, name: names.get(id) ?? null })),
      is_fix: index === row.fix_step,
      is_broken: index === row.broken_step,
    })),
  }));
}

export async function getVector(scope: Scope, uuid: string): Promise<AttackVector> {
  return found(
    (await listVectors(scope, { uuids: [uuid], sort_by: 'name' })).data[0],
    'Attack vector',
  );
}
