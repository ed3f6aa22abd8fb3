import { sql, type AliasedRawBuilder, type RawBuilder } from 'kysely';
import { ApiError } from '../../platform/errors';
import type { StoredRisk, Tally } from '../risks/tables';
import { IS_WITHIN_LIMIT } from './listing';

export const LOCK_REASONS = ['pro_finding', 'list_limit'] as const;
type LockReason = (typeof LOCK_REASONS)[number];

/** A risk, or with `lock_reason` the stand-in for one that the licence keeps from the caller. */
export type ShownRisk = StoredRisk & { lock_reason?: LockReason | null };

const TYPE_NAME = '(select name from risk_types where risk_types.uuid = risk_type_uuid)';
const NO_TEXT = "''";
const NO_LIST = "'{}'::text[]";
const NO_UUID = 'null::uuid';
const NO_TIME = 'null::timestamptz';

/** Every column is named, so that a new one has to be thought about before this compiles. */
const STAND_IN: Record<keyof StoredRisk, string> = {
  uuid: 'uuid',
  company_uuid: 'company_uuid',
  number: 'number',
  kind: 'kind',
  risk_type_uuid: 'risk_type_uuid',
  check_type: 'check_type',
  severity: 'severity',
  observed_severity: 'severity',
  status: 'status',
  review: 'review',
  created_at: 'created_at',
  first_seen_at: 'created_at',
  last_seen_at: 'created_at',
  updated_at: 'updated_at',
  name: TYPE_NAME,
  search_text: `lower(${TYPE_NAME})`,
  // A VIP's list is of their own risks.
  person_uuid: 'case when person_uuid = (select app_person()) then person_uuid end',
  exploited: 'false',
  fingerprint: NO_TEXT,
  found_by: NO_TEXT,
  check_name: NO_TEXT,
  subject: NO_TEXT,
  sources: NO_LIST,
  cves: NO_LIST,
  confirmed_cves: NO_LIST,
  kev_cves: NO_LIST,
  subject_type: 'null',
  guard: 'null',
  weakness: 'null',
  resolved_comment: 'null',
  host_uuid: NO_UUID,
  port_uuid: NO_UUID,
  assigned_uuid: NO_UUID,
  ignored_until: NO_TIME,
  resolved_at: NO_TIME,
  reopened_at: NO_TIME,
  due_at: NO_TIME,
};

const REAL = sql.raw(`${Object.keys(STAND_IN).join(', ')}, null as lock_reason`);
const BLANKED = sql.raw(
  Object.entries(STAND_IN)
    .map(([column, value]) => `${value} as ${column}`)
    .join(', '),
);
const LOCKED = sql`select ${BLANKED}, 'pro_finding' as lock_reason from locked_risks`;
const UNLISTED = sql`select ${BLANKED}, 'list_limit' as lock_reason from risks where not ${IS_WITHIN_LIMIT}`;

// Each of these takes the place of the `risks` table in a query.
export type RiskRows = AliasedRawBuilder<ShownRisk, 'risks'>;

/** Row-level security leaves the locked ones out. */
export const UNLOCKED_RISKS: RiskRows = sql<ShownRisk>`risks`.as('risks');
export const STAND_INS: RiskRows = sql<ShownRisk>`(${LOCKED} union all ${UNLISTED})`.as('risks');
/** For counting, and for a list that applies the limit itself. */
export const COUNTED_RISKS: RiskRows = sql<ShownRisk>`(
  select ${REAL} from risks union all ${LOCKED})`.as('risks');
export const SHOWN_RISKS: RiskRows = sql<ShownRisk>`(
  select ${REAL} from risks where ${IS_WITHIN_LIMIT} union all ${LOCKED} union all ${UNLISTED})`.as(
  'risks',
);

const TALLY = sql`company_uuid, status, severity, kind, risk_type_uuid, check_type, risk_count, latest_risk_at`;
export const COUNTED_ROLLUPS: RawBuilder<Tally> = sql`(
  select ${TALLY}, name, exploited, found_by from risk_rollups
  union all select ${TALLY}, ${sql.raw(TYPE_NAME)}, false, '' from locked_rollups) as rollups`;

const REFUSALS: Record<LockReason, string> = {
  pro_finding: 'This risk is locked. Upgrade from the free licence to see it and work on it.',
  list_limit:
    'The free licence gives the two worst risks, and this is not one of them. Upgrade to work on them all.',
};

export function requireUnlocked({ lock_reason: reason }: Pick<ShownRisk, 'lock_reason'>): void {
  if (reason) throw new ApiError(403, 'UPGRADE_REQUIRED', REFUSALS[reason]);
}
