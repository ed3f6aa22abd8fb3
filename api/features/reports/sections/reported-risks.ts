import { sql, type AliasedRawBuilder, type RawBuilder } from 'kysely';
import { SHOWN_RISKS } from '../../free-licence/stand-ins';
import { ACTIVE_STATUSES } from '../../risks/lifecycle';
import { LEAK_KINDS, type StoredRisk } from '../../risks/tables';
import type { Subject } from './parts';

type ReportedRisk = Pick<
  StoredRisk,
  | 'uuid'
  | 'number'
  | 'name'
  | 'subject'
  | 'kind'
  | 'host_uuid'
  | 'severity'
  | 'status'
  | 'exploited'
  | 'first_seen_at'
  | 'resolved_at'
  | 'reopened_at'
  | 'due_at'
> & { is_withheld: boolean; is_active: boolean };

/**
 * A company's published risks. Any that is about a person goes by its type alone, guarded or not:
 * it may be guarded or erased tomorrow, and a PDF cannot be taken back.
 */
export function reportedRisks({ company_uuid }: Subject): AliasedRawBuilder<ReportedRisk, 'risks'> {
  const isWithheld = sql`(lock_reason is not null or guard is not null or person_uuid is not null
    or kind = any(${LEAK_KINDS}))`;
  return sql<ReportedRisk>`(
    select uuid, number, kind, host_uuid, severity, status, exploited, first_seen_at, resolved_at, reopened_at, due_at,
      ${isWithheld} as is_withheld, status = any(${ACTIVE_STATUSES}) as is_active,
      case when ${isWithheld} then (select name from risk_types where risk_types.uuid = risk_type_uuid)
        else name end as name,
      case when ${isWithheld} then '' else subject end as subject
    from ${SHOWN_RISKS} where company_uuid = ${company_uuid} and review = 'approved')`.as('risks');
}

export function isWithin(subject: Subject, column: string): RawBuilder<boolean> {
  return sql`${sql.ref(column)} between ${subject.period_start} and ${subject.period_end}`;
}

export function countWhere(condition: RawBuilder<unknown>): RawBuilder<number> {
  return sql`count(*) filter (where ${condition})`;
}

/** How many rows a query has before its limit. */
export const TOTAL = sql<number>`count(*) over ()`.as('total');
