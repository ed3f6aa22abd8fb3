import { sql } from 'kysely';
import { can } from '../../platform/access/actor';
import type { Scope } from '../../platform/access/scope';
import { isAnyOf } from '../../platform/database/database';
import { containing, mapPage, paginate, type Page } from '../../platform/http/list';
import { inCompanies, selectCompanies } from '../companies/selection';
import { TELLS_OF_NO_UNLISTED } from '../free-licence/listing';
import { getShownRisk } from '../risks/reading';
import { presentSeverity } from '../severities/schemas';
import { levelOf } from '../severities/severity';
import { fullName } from '../users/queries';
import type { Activity, FeedQuery } from './schemas';

const isPublished = sql<boolean>`(in_feed or exists (
  select from risks where risks.uuid = subject_uuid and review = 'approved'))`;

/** A risk that is withdrawn takes its earlier events with it. */
const isNotWithdrawn = sql<boolean>`not exists (
  select from risks where risks.uuid = subject_uuid and review <> 'approved')`;

export async function listActivity(scope: Scope, query: FeedQuery): Promise<Page<Activity>> {
  let rows = scope.db
    .selectFrom('events')
    .selectAll()
    .select([
      sql<string | null>`data ->> 'asset'`.as('affectable_name'),
      sql<string | null>`(select ${fullName} from users where users.uuid = user_uuid)`.as(
        'user_name',
      ),
    ]);
  if (query.risk_uuid) {
    const risk = await getShownRisk(scope, query.risk_uuid);
    rows = rows.where('company_uuid', '=', risk.company_uuid).where('subject_uuid', '=', risk.uuid);
  } else {
    rows = rows.where(inCompanies(await selectCompanies(scope, query)));
    if (!query.uuids) rows = rows.where(sql<boolean>`in_feed`);
    if (!can(scope.actor, 'risks:approve')) {
      rows = rows.where(isNotWithdrawn);
      if (query.uuids) rows = rows.where(isPublished);
    }
  }
  if (!scope.actor.isStaff)
    rows = rows.where('is_internal', '=', false).where(TELLS_OF_NO_UNLISTED);
  if (!can(scope.actor, 'takedowns:viewAny')) rows = rows.where('subject_type', '<>', 'takedown');
  if (!can(scope.actor, 'attackVectors:viewAny'))
    rows = rows.where('subject_type', '<>', 'attack_vector');
  if (!can(scope.actor, 'suppliers:viewAny')) rows = rows.where('subject_type', '<>', 'supplier');
  if (query.uuids) rows = rows.where(isAnyOf('uuid', query.uuids));
  if (query.search) rows = rows.where('subject', 'ilike', containing(query.search));
  if (query.hide_informational)
    rows = rows.where('severity', 'is distinct from', levelOf('informational'));
  const page = await paginate(scope.db, rows, query, {
    sorts: { created_at: [sql`created_at`] },
    tieBreak: [sql`sequence`],
  });
  return mapPage(page, (row) => ({
    ...row,
    type: row.subject_type,
    severity: row.severity === null ? null : presentSeverity(row.severity),
  }));
}
