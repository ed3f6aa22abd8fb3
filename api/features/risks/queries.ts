import { sql } from 'kysely';
import type { Scope } from '../../platform/access/scope';
import { isAnyOf } from '../../platform/database/database';
import { PREPARED } from '../../platform/database/prepared';
import { found } from '../../platform/errors';
import { after, ordering, positionOf, type Direction } from '../../platform/http/keyset';
import { directionOf, paginate, type Page } from '../../platform/http/list';
import { now } from '../../platform/time';
import { withUnlisted, type Listing } from '../free-licence/listing';
import { SHOWN_RISKS, UNLOCKED_RISKS, type ShownRisk } from '../free-licence/stand-ins';
import { presentSeverity } from '../severities/schemas';
import { ALLOWS_TAKEDOWN, TAKEDOWN_OF_RISK } from '../takedowns/risk-columns';
import { fullName } from '../users/queries';
import { isReadable, selectRisks, type RiskSelection } from './filters';
import { isGuardedFrom } from './guards';
import { isActive } from './lifecycle';
import { BLANK_WRITE_UP, NO_EVIDENCE } from './observation';
import { getShownRisk, loadShownRisks, standInsFor } from './reading';
import type {
  FullRisk,
  Navigation,
  NavigationQuery,
  Risk,
  RiskDetails,
  RiskListQuery,
} from './schemas';
import { STATUSES, type Kind, type StoredRisk, type Veiled } from './tables';

const SORTS = {
  severity: [sql`severity`, sql`name`],
  name: [sql`name`],
  status: [sql`array_position(${STATUSES}::text[], status)`, sql`severity`],
  affectable_name: [sql`subject`],
  created_at: [sql`created_at`],
  last_seen_at: [sql`last_seen_at`],
  updated_at: [sql`updated_at`],
  due_at: [sql`coalesce(due_at, 'infinity')`],
};

/** The orders that `risk_moves` remembers. Of the others, one never changes and two only grow. */
const REMEMBERED: (keyof typeof SORTS)[] = [
  'severity',
  'name',
  'status',
  'affectable_name',
  'due_at',
];

/** A retest whose job was lost does not block the next for good. */
export const IS_RETESTING = sql<boolean>`coalesce(retest_requested_at > now() - interval '20 minutes', false)`;

export async function countRisks({ db }: Scope, selection: RiskSelection): Promise<number> {
  const { tallies, overall = tallies } = selection;
  const { total = sql<number>`(select coalesce(sum(risk_count), 0) from ${overall})` } = selection;
  return (await db.selectNoFrom(total.as('total')).executeTakeFirstOrThrow()).total;
}

/** How many of the matching risks the two-row limit keeps off the list. */
async function countUnlisted(
  { db }: Scope,
  { rows, condition, tallies }: RiskSelection,
  { companies, uuids }: Listing,
): Promise<number> {
  const { unlisted } = await db
    .selectFrom(tallies)
    .select(
      sql<number>`coalesce(sum(risk_count), 0)
        - (select count(*) from ${rows} where ${isAnyOf('risks.uuid', uuids)} and ${condition})`.as(
        'unlisted',
      ),
    )
    .where(isAnyOf('company_uuid', companies))
    .executeTakeFirstOrThrow();
  return unlisted;
}

function confidenceOf({ cves, confirmed_cves: confirmed }: StoredRisk): Risk['cve_confidence'] {
  if (cves.length === 0) return null;
  return confirmed.length > 0 ? 'confirmed' : 'possible';
}

const LOCKED_EXTRAS = { tags: [], comments_count: 0, allows_takedown: false };

/** Adds what other tables know. It runs on a page's rows only, after they are sorted and cut. */
async function present({ db, actor }: Scope, risks: readonly ShownRisk[]): Promise<Risk[]> {
  if (risks.length === 0) return [];
  const related = await db
    .selectFrom(risks.some((risk) => risk.lock_reason) ? SHOWN_RISKS : UNLOCKED_RISKS)
    .select([
      'risks.uuid',
      sql<string>`(select name from risk_types where uuid = risk_type_uuid)`.as('risk_type_name'),
      sql<Risk['assigned_to']>`(select json_build_object('uuid', users.uuid, 'name', ${fullName})
        from users where users.uuid = assigned_uuid)`.as('assigned_to'),
      sql<Risk['tags']>`(select coalesce(json_agg(tags order by tags.name), '[]') from risk_tags
        join tags on tags.uuid = tag_uuid where risk_uuid = risks.uuid)`.as('tags'),
      sql<number>`(select count(*) from comments where risk_uuid = risks.uuid)`.as(
        'comments_count',
      ),
      sql<boolean>`exists (select from risk_reads
        where risk_uuid = risks.uuid and user_uuid = ${actor.userUuid})`.as('read'),
      // Row-level security gives it to the VIP alone.
      sql<Veiled | null>`case when guard = 'on'
        then (select veiled from risk_details where risk_uuid = risks.uuid) end`.as('veiled'),
      sql<
        number | null
      >`(select max(probability) from cve_forecasts where cve = any(risks.cves))`.as('epss'),
      ALLOWS_TAKEDOWN.as('allows_takedown'),
      TAKEDOWN_OF_RISK.as('takedown_uuid'),
    ])
    .where(
      isAnyOf(
        'risks.uuid',
        risks.map(({ uuid }) => uuid),
      ),
    )
    .modifyEnd(PREPARED)
    .execute();
  const byUuid = new Map(related.map((row) => [row.uuid, row]));
  const currentTime = now();
  return risks.flatMap((risk) => {
    const extra = byUuid.get(risk.uuid);
    if (!extra) return [];
    const isWithheld = isGuardedFrom(actor, risk);
    return {
      ...risk,
      ...extra,
      ...extra.veiled,
      ...(risk.lock_reason && LOCKED_EXTRAS),
      is_locked: Boolean(risk.lock_reason),
      lock_reason: risk.lock_reason ?? null,
      is_guarded: risk.guard === 'on',
      is_withheld: isWithheld,
      resolved_comment: isWithheld ? null : risk.resolved_comment,
      unique_id: `R-${risk.number}`,
      severity: presentSeverity(risk.severity),
      observed_severity: presentSeverity(risk.observed_severity),
      cve_confidence: confidenceOf(risk),
      review_status: risk.review,
      riskable_type: risk.kind,
      riskable: { type: risk.kind, uuid: risk.uuid },
      affectable_name: (extra.veiled ?? risk).subject,
      affectable_type: risk.subject_type,
      affectable_uuid: risk.port_uuid ?? risk.host_uuid,
      requested_takedown: extra.takedown_uuid !== null,
      is_overdue: isActive(risk.status) && risk.due_at !== null && risk.due_at < currentTime,
    };
  });
}

/** The nearest deadline is the one that matters, unlike other times. */
function inNaturalOrder<Query extends NavigationQuery>(query: Query): Query {
  return query.sort_by === 'due_at' ? { ...query, order_by: query.order_by ?? 'asc' } : query;
}

export async function listRisks(scope: Scope, query: RiskListQuery): Promise<Page<Risk>> {
  const selection = await selectRisks(scope, query);
  const { listing } = selection;
  const rows = scope.db.selectFrom(selection.rows).selectAll().where(selection.condition);
  const unlisted = listing ? await countUnlisted(scope, selection, listing) : 0;
  const { data, meta } = await paginate(scope.db, rows, inNaturalOrder(query), {
    sorts: SORTS,
    count: async () => (await countRisks(scope, selection)) - unlisted,
    moves: REMEMBERED.includes(query.sort_by) ? 'risk_moves' : undefined,
  });
  return { data: await present(scope, data), meta: withUnlisted(meta, unlisted) };
}

export async function loadRisks(scope: Scope, uuids: readonly string[]): Promise<Risk[]> {
  return present(scope, await loadShownRisks(scope, uuids));
}

/** Those of a guarded risk are blank, except to its VIP, and so are those of a locked one. */
export async function loadDetails(scope: Scope, uuids: readonly string[]): Promise<RiskDetails[]> {
  const rows = await scope.db
    .selectFrom('risks')
    .leftJoin('risk_details', 'risks.uuid', 'risk_uuid')
    .select([
      'risks.uuid',
      'status',
      'reopened_at',
      'write_up',
      'evidence',
      'last_check',
      'proof',
      IS_RETESTING.as('is_retesting'),
    ])
    .where(isReadable(scope, uuids))
    .execute();
  const blanks = (await standInsFor(scope, uuids, rows)).map(({ uuid, status }) => ({
    ...{ uuid, status, reopened_at: null, is_retesting: false },
    ...{ write_up: null, evidence: null, last_check: null, proof: null },
  }));
  return [...rows, ...blanks].map(
    ({ status, reopened_at: reopenedAt, write_up: writeUp, evidence, proof, ...row }) => ({
      ...row,
      proof:
        status === 'resolved' && proof && proof.checked_at >= (reopenedAt ?? '') ? proof : null,
      unique_name: null,
      category: null,
      exploit_available: false,
      source: null,
      data: null,
      researcher_comment: null,
      ...(writeUp ?? BLANK_WRITE_UP),
      ...(evidence ?? NO_EVIDENCE),
    }),
  );
}

export async function withDetails(scope: Scope, risks: readonly Risk[]): Promise<FullRisk[]> {
  const details = await loadDetails(
    scope,
    risks.map(({ uuid }) => uuid),
  );
  const byUuid = new Map(details.map((row) => [row.uuid, row]));
  return risks.flatMap((risk) => {
    const own = byUuid.get(risk.uuid);
    return own ? { ...risk, ...own } : [];
  });
}

export async function listFullRisks(scope: Scope, query: RiskListQuery): Promise<Page<FullRisk>> {
  const { data, meta } = await listRisks(scope, query);
  return { data: await withDetails(scope, data), meta };
}

export async function getRisk(scope: Scope, uuid: string, kind?: Kind): Promise<FullRisk> {
  const [risk] = await withDetails(
    scope,
    await present(scope, [await getShownRisk(scope, uuid, kind)]),
  );
  return found(risk, 'Risk');
}

/** The risks on either side of this one in a list, which it need not belong to any more. */
export async function getNavigation(
  scope: Scope,
  risk: Pick<Risk, 'uuid' | 'company_uuid' | 'is_locked'>,
  query: NavigationQuery,
): Promise<Navigation> {
  const spansCompanies = query.all_companies || query.organisation_uuid;
  const filter = spansCompanies ? query : { company_uuid: risk.company_uuid, ...query };
  const { rows, condition } = await selectRisks(scope, filter);
  const keys = [...SORTS[query.sort_by], sql`uuid`];
  const risks = scope.db.selectFrom(rows);
  const { position } = await scope.db
    .selectFrom(risk.is_locked ? SHOWN_RISKS : UNLOCKED_RISKS)
    .select(positionOf(keys).as('position'))
    .where('uuid', '=', risk.uuid)
    .executeTakeFirstOrThrow();
  const neighbour = async (direction: Direction): Promise<string | null> => {
    const row = await risks
      .select('uuid')
      .where(condition)
      .where(after(keys, direction, position))
      .orderBy(ordering(keys, direction))
      .limit(1)
      .executeTakeFirst();
    return row?.uuid ?? null;
  };
  const forwards = directionOf(inNaturalOrder(query));
  return {
    previous_reference: await neighbour(forwards === 'asc' ? 'desc' : 'asc'),
    next_reference: await neighbour(forwards),
  };
}
