import { sql, type RawBuilder } from 'kysely';
import { requireUser } from '../../platform/access/actor';
import type { Scope } from '../../platform/access/scope';
import { isAnyOf } from '../../platform/database/database';
import { found } from '../../platform/errors';
import { paginate, type Page } from '../../platform/http/list';
import { now } from '../../platform/time';
import { isReadable, readableSubjects, readAlerts, screenOf } from '../alerts/reading';
import { inReach } from '../companies/selection';
import { severityAt } from '../severities/severity';
import type { Notification, NotificationListQuery } from './schemas';
import type { StoredNotification } from './tables';
import { describeCounts } from './wording';

/** For a row of `notifications`: the caller's own, and still theirs to know. */
function isShown(scope: Scope): RawBuilder<boolean> {
  return sql`user_uuid = ${requireUser(scope.actor)} and ${inReach(scope)}
    and subject_types <@ ${readableSubjects(scope.actor)}::text[]
    and exists (select from events where events.uuid = any(sample_uuids) and ${isReadable(scope)})`;
}

/** Leaves out what the scope's actor may not know. */
export async function present(scope: Scope, rows: StoredNotification[]): Promise<Notification[]> {
  const eventUuids = rows.flatMap((row) => row.sample_uuids);
  const alerts = new Map((await readAlerts(scope, eventUuids)).map((alert) => [alert.uuid, alert]));
  const companies = await scope.db
    .selectFrom('companies')
    .select(['uuid', 'name'])
    .where(isAnyOf('uuid', [...new Set(rows.map((row) => row.company_uuid))]))
    .where(inReach(scope, 'uuid'))
    .execute();
  const readable = readableSubjects(scope.actor);
  return rows.flatMap((row): Notification[] => {
    const { uuid, company_uuid, read_at, created_at, counts, subject_types: types } = row;
    const company = companies.find((one) => one.uuid === company_uuid);
    if (!company || !types.every((type) => readable.includes(type))) return [];
    const shared = { uuid, company_uuid, company_name: company.name, read_at, created_at };
    const alert = alerts.get(row.event_uuid ?? '');
    if (alert) {
      const { kind, subject, description, asset, severity, path } = alert;
      return [{ ...shared, kind, title: subject.name, description, asset, severity, path }];
    }
    if (!counts || (scope.actor.isConfined && !row.was_confined)) return [];
    if (!row.sample_uuids.some((sample) => alerts.has(sample))) return [];
    const total = Object.values(counts).reduce((sum, count) => sum + count, 0);
    return [
      {
        ...shared,
        kind: 'summary',
        title: `${total.toLocaleString('en')} changes`,
        description: describeCounts(counts),
        asset: null,
        severity: row.severity === null ? null : severityAt(row.severity),
        path: screenOf(company_uuid, readable.find((type) => types.includes(type)) ?? 'risk'),
      },
    ];
  });
}

export async function listNotifications(
  scope: Scope,
  query: NotificationListQuery,
): Promise<Page<Notification>> {
  let rows = scope.db.selectFrom('notifications').selectAll().where(isShown(scope));
  if (query.uuids) rows = rows.where(isAnyOf('uuid', query.uuids));
  if (query.unread !== undefined)
    rows = rows.where('read_at', query.unread ? 'is' : 'is not', null);
  // Within a batch, the worst comes first.
  const sorts = { created_at: [sql`created_at`, sql`-coalesce(severity, 2)`] };
  const { data, meta } = await paginate(scope.db, rows, query, { sorts });
  return { data: await present(scope, data), meta };
}

export function countUnread(scope: Scope): Promise<{ unread_count: number }> {
  return scope.db
    .selectFrom('notifications')
    .select(sql<number>`count(*)`.as('unread_count'))
    .where(isShown(scope))
    .where('read_at', 'is', null)
    .executeTakeFirstOrThrow();
}

export async function markNotification(
  scope: Scope,
  uuid: string,
  isRead: boolean,
): Promise<Notification> {
  const rows = await scope.db
    .updateTable('notifications')
    .set({ read_at: isRead ? sql`coalesce(read_at, now())` : null })
    .where('uuid', '=', uuid)
    .where(isShown(scope))
    .returningAll()
    .execute();
  return found((await present(scope, rows))[0], 'Notification');
}

export async function markAllRead(scope: Scope): Promise<number> {
  const { numUpdatedRows } = await scope.db
    .updateTable('notifications')
    .set({ read_at: now() })
    .where(isShown(scope))
    .where('read_at', 'is', null)
    .executeTakeFirst();
  return Number(numUpdatedRows);
}
