import { sql, type RawBuilder } from 'kysely';
import { isAnyOf } from '../../platform/database/database';
import { addDays, dayOf, now } from '../../platform/time';
import { inCompanies, type CompanySelection } from '../companies/selection';
import { ACTIVE_STATUSES } from './lifecycle';

export const QUEUES = ['new', 'reopened', 'overdue', 'mine'] as const;
type Queue = (typeof QUEUES)[number];

const NEW_FOR_DAYS = 7;

export function inQueue(queue: Queue, userUuid: string | null, at = now()): RawBuilder<unknown> {
  const active = isAnyOf('status', ACTIVE_STATUSES);
  switch (queue) {
    case 'new':
      return sql`status = 'open' and reopened_at is null
        and created_at > ${addDays(at, -NEW_FOR_DAYS)}`;
    case 'reopened':
      return sql`${active} and reopened_at is not null`;
    case 'overdue':
      return sql`${active} and due_at < ${at}`;
    case 'mine':
      return sql`${active} and assigned_uuid = ${userUuid}`;
  }
}

/** A whole queue's length from `risk_days`. Only the day that the queue begins or ends in is counted by its risks. */
export function queueLength(
  queue: Exclude<Queue, 'mine'>,
  companies: CompanySelection,
): RawBuilder<number> {
  const at = now();
  const ofDays = (days: RawBuilder<unknown>): RawBuilder<number> =>
    sql`(select coalesce(sum(risk_count), 0) from risk_days where ${inCompanies(companies)} and ${days})`;
  // Named one by one, as the indexes start with the company.
  const named = companies ?? sql`array(select uuid from companies where archived_at is null)`;
  const ofRisks = (part: RawBuilder<unknown>): RawBuilder<number> =>
    sql`(select count(*) from risks where company_uuid = any(${named})
      and review = 'approved' and ${inQueue(queue, null, at)} and ${part})`;
  switch (queue) {
    case 'new': {
      const first = dayOf(addDays(at, -NEW_FOR_DAYS));
      return sql`${ofDays(sql`measure = 'new' and day > ${first}`)}
        + ${ofRisks(sql`created_at < ${addDays(first, 1)}`)}`;
    }
    case 'reopened':
      return ofDays(sql`measure = 'reopened'`);
    case 'overdue':
      return sql`${ofDays(sql`measure = 'due' and day < ${dayOf(at)}`)}
        + ${ofRisks(sql`due_at >= ${addDays(dayOf(at), 0)}`)}`;
  }
}
