import { sql } from 'kysely';
import { requireUser } from '../../../platform/access/actor';
import type { Scope } from '../../../platform/access/scope';
import { audit } from '../../../platform/audit';
import { isAnyOf, lockKey } from '../../../platform/database/database';
import { found, invalid } from '../../../platform/errors';
import { paginate, type Page } from '../../../platform/http/list';
import { now } from '../../../platform/time';
import { inCompanies, inReach } from '../../companies/selection';
import { KINDS } from '../kinds';
import { requirePaidCompany, selectPaidCompanies } from '../queries';
import { sectionsFor } from '../service';
import type { StoredSchedule } from '../tables';
import { accountAddresses } from './readers';
import { runAfter } from './recurrence';
import type { ScheduleFields, ScheduleListQuery } from './schemas';

const MAX_SCHEDULES = 25;

export async function listSchedules(
  scope: Scope,
  query: ScheduleListQuery,
): Promise<Page<StoredSchedule>> {
  let rows = scope.db
    .selectFrom('report_schedules')
    .selectAll()
    .where(inCompanies(await selectPaidCompanies(scope, query)));
  if (query.uuids) rows = rows.where(isAnyOf('uuid', query.uuids));
  if (query.search)
    rows = rows.where(
      sql<boolean>`strpos(array_to_string(recipients, ' '), ${query.search.toLowerCase()}) > 0`,
    );
  return paginate(scope.db, rows, query, { sorts: { created_at: [sql`created_at`] } });
}

export async function getSchedule(scope: Scope, uuid: string): Promise<StoredSchedule> {
  const { data } = await listSchedules(scope, { uuids: [uuid], sort_by: 'created_at' });
  return found(data[0], 'Schedule');
}

export async function lockSchedule(scope: Scope, uuid: string): Promise<StoredSchedule> {
  const row = await scope.db
    .selectFrom('report_schedules')
    .selectAll()
    .where('uuid', '=', uuid)
    .where(inReach(scope))
    .forNoKeyUpdate()
    .executeTakeFirst();
  return found(row, 'Schedule');
}

function auditSchedule(scope: Scope, action: string, schedule: StoredSchedule): Promise<void> {
  const { type, frequency, recipients, enabled } = schedule;
  return audit(scope, {
    companyUuid: schedule.company_uuid,
    action,
    subjectUuids: [schedule.uuid],
    changes: { type, frequency, recipients, enabled },
  });
}

type Settled = Omit<
  StoredSchedule,
  'uuid' | 'company_uuid' | 'created_at' | 'last_run_at' | 'last_result' | 'last_note'
>;

async function settle(
  scope: Scope,
  fields: ScheduleFields,
  hadAccounts: string[],
): Promise<Settled> {
  const { type, frequency, time, time_zone, enabled = true } = fields;
  // A run has its owner's rights, which can be wider than their token's.
  sectionsFor(scope.actor, type, scope.actor.credential ? KINDS[type].sections : undefined);
  const day = frequency === 'daily' ? null : (fields.day ?? null);
  if (frequency !== 'daily' && day === null) throw invalid('day', 'Choose a day.');
  if (frequency === 'weekly' && day !== null && day > 7)
    throw invalid('day', 'A day of the week is from 1, for Monday, to 7.');
  const recurrence = { frequency, day, time, time_zone };
  const recipients = [...new Set(fields.recipients)];
  return {
    ...recurrence,
    type,
    enabled,
    recipients,
    account_addresses: await accountAddresses(scope, recipients, hadAccounts),
    owner_uuid: requireUser(scope.actor),
    next_run_at: enabled ? runAfter(recurrence, now()) : null,
  };
}

export async function createSchedule(
  scope: Scope,
  fields: ScheduleFields & { company_uuid?: string },
): Promise<StoredSchedule> {
  const companyUuid = await requirePaidCompany(scope, fields.company_uuid);
  await lockKey(scope.db, `report-schedules:${companyUuid}`);
  const { meta } = await listSchedules(scope, { company_uuid: companyUuid, sort_by: 'created_at' });
  if (meta.total >= MAX_SCHEDULES)
    throw invalid('company_uuid', `A company has at most ${MAX_SCHEDULES} schedules.`);
  const schedule = await scope.db
    .insertInto('report_schedules')
    .values({ company_uuid: companyUuid, ...(await settle(scope, fields, [])) })
    .returningAll()
    .executeTakeFirstOrThrow();
  await auditSchedule(scope, 'report_schedule.created', schedule);
  return schedule;
}

export async function updateSchedule(
  scope: Scope,
  uuid: string,
  changes: Partial<ScheduleFields>,
): Promise<StoredSchedule> {
  const before = await lockSchedule(scope, uuid);
  const schedule = await scope.db
    .updateTable('report_schedules')
    .set(await settle(scope, { ...before, ...changes }, before.account_addresses))
    .where('uuid', '=', uuid)
    .returningAll()
    .executeTakeFirstOrThrow();
  await auditSchedule(scope, 'report_schedule.updated', schedule);
  return schedule;
}

export async function deleteSchedule(scope: Scope, uuid: string): Promise<void> {
  const schedule = await lockSchedule(scope, uuid);
  await scope.db.deleteFrom('report_schedules').where('uuid', '=', uuid).execute();
  await auditSchedule(scope, 'report_schedule.deleted', schedule);
}
