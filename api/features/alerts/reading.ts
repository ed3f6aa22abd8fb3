import { sql, type RawBuilder } from 'kysely';
import { can, type Actor } from '../../platform/access/actor';
import type { Scope } from '../../platform/access/scope';
import { isAnyOf } from '../../platform/database/database';
import { forbidden } from '../../platform/errors';
import { inReach } from '../companies/selection';
import { TELLS_OF_NO_UNLISTED } from '../free-licence/listing';
import { SEVERITIES, severityAt } from '../severities/severity';
import { ALERT_KINDS, type Alert, type AlertKind } from './alert';

/** For a row of `events`. Null for one that is no change of state. */
export const ALERT_KIND = sql<AlertKind | null>`case
  when event = 'risk.created' or (event = 'risk.reviewed' and data ->> 'to' = 'approved') then 'new'
  when event = 'risk.reopened' then 'reopened'
  when event = 'risk.severity_changed' and array_position(${SEVERITIES}::text[], data ->> 'to')
    < array_position(${SEVERITIES}::text[], data ->> 'from') then 'escalated'
  when event = 'risk.exploited' then 'escalated'
  when event = 'risk.overdue' then 'overdue'
  when event = 'risk.assigned' and data ->> 'to' is not null then 'assigned'
  when event = 'risk.commented' and data ->> 'notify' = 'true' then 'commented'
  when event in ('takedown.requested', 'takedown.started', 'takedown.returned', 'takedown.finished',
    'takedown.came_back') then 'takedown_moved'
  when event = 'supplier.grade_dropped' then 'supplier_downgraded'
  end`;

const SUBJECTS = {
  risk: { needs: 'risks:viewAny', screen: 'risks' },
  takedown: { needs: 'takedowns:viewAny', screen: 'takedowns' },
  supplier: { needs: 'suppliers:viewAny', screen: 'supplier-risks' },
} as const;
type SubjectType = keyof typeof SUBJECTS;

const NOT_OF_RISKS: Partial<Record<AlertKind, SubjectType>> = {
  takedown_moved: 'takedown',
  supplier_downgraded: 'supplier',
};

const IS_PUBLISHED = sql<boolean>`(subject_type <> 'risk' or exists (
  select from risks where risks.uuid = subject_uuid and review = 'approved'))`;

export function readableSubjects(actor: Actor): SubjectType[] {
  const types: SubjectType[] = ['risk', 'takedown', 'supplier'];
  return types.filter((type) => can(actor, SUBJECTS[type].needs));
}

/** Whoever chooses where alerts go could read them there. */
export function requireMayDirect(actor: Actor, kinds: readonly AlertKind[] = ALERT_KINDS): void {
  const closed = kinds
    .map((kind) => NOT_OF_RISKS[kind] ?? 'risk')
    .find((type) => !can(actor, SUBJECTS[type].needs));
  if (closed)
    throw forbidden(`Only someone who may read ${closed}s can choose where their alerts go.`);
}

/** For a row of `events`: the scope's actor may know of it, if row-level security shows it. */
export function isReadable(scope: Scope): RawBuilder<boolean> {
  return sql`${inReach(scope)} and ${IS_PUBLISHED} and ${TELLS_OF_NO_UNLISTED}
    and ${isAnyOf('subject_type', readableSubjects(scope.actor))}`;
}

/** The list of such subjects, within the web app. */
export function screenOf(companyUuid: string, type: SubjectType): string {
  return `/company/${companyUuid}/${type}s`;
}

/**
 * The alerts among these events, oldest first, as the scope's actor may know them now. Row-level
 * security withholds what is guarded, locked or internal, so the actor must be the reader, never a job.
 */
export async function readAlerts(scope: Scope, eventUuids: readonly string[]): Promise<Alert[]> {
  const { db, actor } = scope;
  if (actor.passesGuards) throw new Error('Alerts are read as their reader.');
  const rows = await db
    .selectFrom('events')
    .selectAll()
    .select([
      ALERT_KIND.as('kind'),
      sql<string | null>`nullif(data ->> 'asset', '')`.as('asset'),
      sql<string>`(select name from companies where uuid = company_uuid)`.as('company_name'),
    ])
    .where(isAnyOf('uuid', eventUuids))
    .where(isReadable(scope))
    .orderBy('sequence')
    .execute();
  return rows.flatMap(({ kind, subject_type: type, ...row }): Alert[] => {
    if (!kind || (type !== 'risk' && type !== 'takedown' && type !== 'supplier')) return [];
    const { uuid, description, asset, user_uuid, created_at } = row;
    return [
      {
        uuid,
        kind,
        company: { uuid: row.company_uuid, name: row.company_name },
        subject: { type, uuid: row.subject_uuid, name: row.subject },
        description,
        asset,
        severity: row.severity === null ? null : severityAt(row.severity),
        user_uuid,
        path: `/company/${row.company_uuid}/${SUBJECTS[type].screen}/${row.subject_uuid}`,
        created_at,
      },
    ];
  });
}
