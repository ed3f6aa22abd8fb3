import { sql, type RawBuilder } from 'kysely';
import type { Scope } from '../../platform/access/scope';
import { isAnyOf, json } from '../../platform/database/database';
import { directionOf, paginate, type Page } from '../../platform/http/list';
import { MAX_BULK } from '../../platform/http/fields';
import { now } from '../../platform/time';
import { withUnlisted, type Listing } from '../free-licence/listing';
import { presentSeverity } from '../severities/schemas';
import { levelOf, SEVERITIES, type Severity } from '../severities/severity';
import { selectRisks, type RiskSelection } from './filters';
import type { GroupListQuery, RiskGroup } from './schemas';
import type { CheckType, Status } from './tables';

interface Group extends Record<Severity, number> {
  name: string;
  statuses: Status[];
  status: RiskGroup['status'];
  worst: number;
  grouped_count: number;
  /** Null from the overall rollups. */
  latest_risk_at: string | null;
  risk_type_uuid: string;
  check_type: CheckType;
  group_total: number;
}

interface Members {
  newest: {
    uuid: string;
    company_uuid: string;
    subject: string;
    guard: string | null;
    is_locked: boolean;
  } | null;
  newest_at: string | null;
  read_count: number;
  uuids: string[] | null;
}

// The measures are negated, and their direction with them, so that ties stay in name order.
const SORTS = {
  severity_breakdown: SEVERITIES.map((severity) => sql`-${sql.id(severity)}`),
  grouped_count: [sql`-grouped_count`],
  latest_risk_at: [sql`-extract(epoch from latest_risk_at)`],
  name: [],
};

/** For a row of the tallies: its company is not limited, or its group has a risk that is listed. */
function isInListedGroup(
  { rows, condition }: RiskSelection,
  listing: Listing,
  byStatus: boolean,
): RawBuilder<boolean> {
  const key = sql`company_uuid, name ${byStatus ? sql`, status` : sql``}`;
  return sql`(not ${isAnyOf('company_uuid', listing.companies)} or (${key}) in (
    select ${key} from ${rows} where ${isAnyOf('risks.uuid', listing.uuids)} and ${condition}))`;
}

async function countGroups(
  { db }: Scope,
  { tallies }: RiskSelection,
  byStatus: boolean,
): Promise<number> {
  const { total } = await db
    .selectFrom(tallies)
    .select(sql<number>`count(distinct (name ${byStatus ? sql`, status` : sql``}))`.as('total'))
    .executeTakeFirstOrThrow();
  return total;
}

function groupsOf(selection: RiskSelection, byStatus: boolean): RawBuilder<Group> {
  const { tallies, overall = tallies, listing } = selection;
  const breakdown = SEVERITIES.map(
    (severity) => sql`coalesce(sum(risk_count)
      filter (where severity = ${sql.lit(levelOf(severity))}), 0) as ${sql.id(severity)}`,
  );
  return sql`(select name, array_agg(status) as statuses,
      case when min(status collate "C") = max(status collate "C") then min(status collate "C")
        else 'mixed' end as status,
      min(severity) as worst, sum(risk_count) as grouped_count, ${sql.join(breakdown)},
      max(latest_risk_at) as latest_risk_at, min(check_type collate "C") as check_type,
      min(risk_type_uuid::text collate "C") as risk_type_uuid, count(*) over () as group_total
    from ${overall} ${listing ? sql`where ${isInListedGroup(selection, listing, byStatus)}` : sql``}
    group by name ${byStatus ? sql`, status` : sql``})`;
}

/** What the rollups cannot say, for a page's groups only. No part reads a whole group unasked. */
async function membersOf(
  { db, actor }: Scope,
  { rows: risks, condition, listing, overall }: RiskSelection,
  groups: Group[],
  withUuids: boolean,
): Promise<Members[]> {
  const wanted = groups.map((group, position) => ({
    position,
    group_name: group.name,
    statuses: [...new Set(group.statuses)],
    newest_at: group.latest_risk_at,
  }));
  const isMember = sql`name = group_name and status = any(statuses)`;
  // A limited company's newest risk may not be one that it lists.
  const isNewest = listing
    ? sql`(created_at = newest_at or ${isAnyOf('risks.uuid', listing.uuids)})`
    : sql`created_at = newest_at`;
  const uuids = sql`array(select uuid from ${risks} where ${isMember} and ${condition} limit ${MAX_BULK})`;
  const newestAt = overall
    ? sql`(select max(latest) from unnest(statuses) as one, lateral (
        select created_at as latest from risks where name = group_name and status = one and ${condition}
        order by created_at desc limit 1) as each_status)`
    : sql`newest_at`;
  const { rows } = await sql<Members>`
    with wanted as (
      select position, group_name, statuses, ${newestAt} as newest_at from jsonb_to_recordset(${json(wanted)})
        as wanted (position integer, group_name text, statuses text[], newest_at timestamptz)
    ), reads as materialized (
      select name, status from ${risks}
      where uuid = any(array(select risk_uuid from risk_reads where user_uuid = ${actor.userUuid}))
        and ${condition}
    )
    select
      (select json_build_object('uuid', uuid, 'company_uuid', company_uuid, 'subject', subject,
          'guard', guard, 'is_locked', fingerprint = '')
        from ${risks} where ${isMember} and ${isNewest} and ${condition}
        order by number desc limit 1) as newest,
      newest_at, coalesce(read_count, 0) as read_count,
      ${withUuids ? uuids : sql`null`} as uuids
    from wanted left join (
      select position, count(*) as read_count from wanted join reads on ${isMember} group by position
    ) as counted using (position)
    order by position`.execute(db);
  return rows;
}

/** Risks grouped by name, or by name and status, which makes a kanban card. */
export async function listGroups(scope: Scope, query: GroupListQuery): Promise<Page<RiskGroup>> {
  const selected = await selectRisks(scope, query);
  const selection =
    query.sort_by === 'latest_risk_at' ? { ...selected, overall: undefined } : selected;
  const byStatus = query.group_by === 'name,status';
  const rows = scope.db.selectFrom(groupsOf(selection, byStatus).as('groups')).selectAll();
  const isReversed = query.sort_by !== 'name';
  const isAscending = (directionOf(query) === 'asc') !== isReversed;
  const { data, meta } = await paginate(
    scope.db,
    rows,
    { ...query, order_by: isAscending ? 'asc' : 'desc' },
    { sorts: SORTS, tieBreak: [sql`name`, sql`status`], totalIn: (group) => group.group_total },
  );
  const members = await membersOf(scope, selection, data, query.with_uuids ?? true);
  const total = selection.listing ? await countGroups(scope, selection, byStatus) : meta.total;
  return {
    meta: withUnlisted(meta, total - meta.total),
    data: data.map((group, position) => {
      const {
        newest,
        newest_at: newestAt,
        read_count: readCount = 0,
        uuids,
      } = members[position] ?? {};
      return {
        ...group,
        // Its last risk may have left between the two queries.
        latest_risk_at: newestAt ?? now(),
        severity: presentSeverity(group.worst),
        severity_breakdown: group,
        grouped_unread_count: group.grouped_count - readCount,
        uuid: newest?.uuid ?? null,
        company_uuid: newest?.company_uuid ?? null,
        affectable_name: newest?.subject ?? '',
        is_guarded: newest?.guard === 'on',
        is_locked: newest?.is_locked ?? false,
        uuids: uuids ?? undefined,
      };
    }),
  };
}

export async function countByStatus(
  scope: Scope,
  { tallies, overall = tallies }: RiskSelection,
): Promise<Record<Status, number>> {
  const rows = await scope.db
    .selectFrom(overall)
    .select(['status', sql<number>`sum(risk_count)`.as('count')])
    .groupBy('status')
    .execute();
  const counts = { open: 0, investigating: 0, mitigating: 0, resolved: 0, ignored: 0 };
  for (const { status, count } of rows) counts[status] = count;
  return counts;
}
