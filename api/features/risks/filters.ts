import { sql, type AliasedRawBuilder, type RawBuilder } from 'kysely';
import { z } from 'zod';
import { can, requirePermission, type Actor } from '../../platform/access/actor';
import type { Scope } from '../../platform/access/scope';
import { isAnyOf } from '../../platform/database/database';
import { commaList, flag, name, uuid } from '../../platform/http/fields';
import { containing, updatedSince } from '../../platform/http/list';
import { assetType } from '../assets/schemas';
import {
  companyFields,
  inCompanies,
  inReach,
  selectCompanies,
  type CompanySelection,
} from '../companies/selection';
import { IS_WITHIN_LIMIT, isListed, listingOf, type Listing } from '../free-licence/listing';
import {
  COUNTED_RISKS,
  COUNTED_ROLLUPS,
  SHOWN_RISKS,
  UNLOCKED_RISKS,
  type RiskRows,
} from '../free-licence/stand-ins';
import { givenSeverity } from '../severities/schemas';
import { levelOf } from '../severities/severity';
import { overallTallies, type OverallTally } from './overall';
import { inQueue, queueLength, QUEUES } from './queues';
import { TALLIED_COLUMNS } from './rollups';
import { CHECK_TYPES, KINDS, REVIEWS, STATUSES, type Kind, type Tally } from './tables';

export const cveName = z
  .string()
  .trim()
  .toUpperCase()
  .regex(/^CVE-\d{4}-\d{4,19}$/, 'A CVE is written like CVE-2021-44228.');

/** `all` is what the app's own links say for "no filter". */
function listOrAll<Item>(item: z.ZodType<Item>): z.ZodType<Item[] | undefined> {
  return z.preprocess((value) => (value === 'all' ? undefined : value), commaList(item).optional());
}

export const riskFilterFields = {
  ...companyFields,
  search: z
    .string()
    .trim()
    .max(255)
    .optional()
    .describe('Matches the name, the asset and the CVE.'),
  status: listOrAll(z.enum(STATUSES)).optional(),
  severity: listOrAll(givenSeverity).optional(),
  check_type: commaList(z.enum(CHECK_TYPES)).optional(),
  riskable_type: z.enum(KINDS).optional(),
  risk_type_uuid: uuid.optional(),
  name: name.optional().describe('The exact name: one group.'),
  affectable_type: assetType.optional(),
  affectable_uuid: uuid.optional().describe('An asset. A host includes its ports.'),
  assigned_to: z.union([uuid, z.enum(['me', 'none'])]).optional(),
  person_uuid: uuid.optional(),
  tag_uuid: uuid.optional(),
  cve: cveName.optional().describe('Exactly this one, such as CVE-2021-44228.'),
  known_exploited: flag.optional().describe('Whether one of its CVEs is in the KEV catalogue.'),
  unread: flag.optional(),
  date_from: z.iso.date().optional().describe('The first day (UTC) of `created_at`.'),
  date_to: z.iso.date().optional().describe('The last day (UTC) of `created_at`.'),
  updated_since: updatedSince,
  queue: z.enum(QUEUES).optional(),
  review_status: z.enum(REVIEWS).optional().describe('Other than approved needs risks:approve.'),
};
export const riskFilter = z.strictObject(riskFilterFields);
export type RiskFilter = z.infer<typeof riskFilter> & { uuids?: string[]; onlyVips?: boolean };

export interface RiskSelection {
  /** The `risks` table, with stand-ins for what a free licence withholds. */
  rows: RiskRows;
  /** For `rows` or for the table: the risks that match and are listed. */
  condition: RawBuilder<boolean>;
  /** Set when some that match may be kept off the list. */
  listing: Listing | null;
  /** All that match, listed or not, as weighted rows: from the rollups whenever those can answer the filter. */
  tallies: AliasedRawBuilder<Tally, 'tallies'>;
  /** The same in far fewer rows, for a view of every company whose filter the rollups can answer. */
  overall?: AliasedRawBuilder<OverallTally, 'tallies'>;
  /** How many match, when that is known without the tallies. */
  total?: RawBuilder<number>;
}

type Conditions = (RawBuilder<unknown> | undefined | false | '')[];

function allOf(conditions: Conditions): RawBuilder<boolean> {
  const present = conditions.flatMap((condition) => (condition ? [sql`(${condition})`] : []));
  return sql`${sql.join(present, sql` and `)}`;
}

/** The named risks, where the caller may know of them. Unpublished ones are for reviewers only. */
export function isNamed(scope: Scope, uuids: readonly string[], kind?: Kind): RawBuilder<boolean> {
  return allOf([
    isAnyOf('risks.uuid', uuids),
    inReach(scope, 'risks.company_uuid'),
    !can(scope.actor, 'risks:approve') && sql`risks.review = 'approved'`,
    kind && sql`risks.kind = ${kind}`,
  ]);
}

/** Those of them that the licence lets the caller read and change. */
export function isReadable(
  scope: Scope,
  uuids: readonly string[],
  kind?: Kind,
): RawBuilder<boolean> {
  return allOf([isNamed(scope, uuids, kind), !scope.actor.isStaff && IS_WITHIN_LIMIT]);
}

/** On columns that both the risks and their rollups have. */
function talliedConditions(filter: RiskFilter): Conditions {
  return [
    filter.status && isAnyOf('status', filter.status),
    filter.severity && isAnyOf('severity', filter.severity.map(levelOf)),
    filter.check_type && isAnyOf('check_type', filter.check_type),
    filter.riskable_type && sql`kind = ${filter.riskable_type}`,
    filter.risk_type_uuid && sql`risk_type_uuid = ${filter.risk_type_uuid}`,
    filter.name && sql`name = ${filter.name}`,
  ];
}

/** A VIP also finds their guarded risks, whose real names are not in the search index. */
function matching(
  actor: Actor,
  pattern: string,
  companies: CompanySelection,
  hasStandIns: boolean,
): RawBuilder<unknown> {
  const own = sql`union select own.uuid from risks as own join risk_details on risk_uuid = own.uuid
    where own.person_uuid = ${actor.personUuid} and own.guard = 'on'
      and concat_ws(chr(10), veiled ->> 'name', veiled ->> 'subject') ilike ${pattern}`;
  const standIn = sql`or fingerprint = '' and search_text like ${pattern}`;
  return sql`risks.uuid = any(array(
    select search_risks(${pattern}, ${companies}) ${actor.personUuid ? own : sql``}))
    ${hasStandIns ? standIn : sql``}`;
}

function rowConditions(
  { actor }: Scope,
  filter: RiskFilter,
  companies: CompanySelection,
  hasStandIns: boolean,
): Conditions {
  const { search, affectable_uuid: asset, assigned_to: assignee } = filter;
  const reference = search && /^R-(\d{1,9})$/i.exec(search)?.[1];
  const read = sql`risks.uuid in (select risk_uuid from risk_reads where user_uuid = ${actor.userUuid})`;
  return [
    filter.uuids && isAnyOf('risks.uuid', filter.uuids),
    search &&
      (reference
        ? sql`risks.number = ${reference}::integer`
        : matching(actor, containing(search.toLowerCase()), companies, hasStandIns)),
    filter.onlyVips && sql`person_uuid in (select person_uuid from vip_profiles)`,
    asset && sql`host_uuid = ${asset} or port_uuid = ${asset}`,
    !asset && filter.affectable_type && sql`subject_type = ${filter.affectable_type}`,
    assignee === 'none' && sql`assigned_uuid is null`,
    assignee &&
      assignee !== 'none' &&
      sql`assigned_uuid = ${assignee === 'me' ? actor.userUuid : assignee}`,
    filter.person_uuid && sql`person_uuid = ${filter.person_uuid}`,
    actor.isConfined && sql`person_uuid = ${actor.personUuid}`,
    filter.tag_uuid &&
      sql`risks.uuid in (select risk_uuid from risk_tags where tag_uuid = ${filter.tag_uuid})`,
    filter.cve && sql`cves <> '{}' and ${filter.cve} = any(cves)`,
    filter.known_exploited !== undefined && sql`(kev_cves <> '{}') = ${filter.known_exploited}`,
    filter.unread !== undefined && (filter.unread ? sql`not ${read}` : read),
    filter.date_from && sql`created_at >= ${`${filter.date_from}T00:00:00Z`}`,
    filter.date_to && sql`created_at < ${`${filter.date_to}T24:00:00Z`}`,
    filter.updated_since && sql`updated_at >= ${filter.updated_since}`,
    filter.queue && inQueue(filter.queue, actor.userUuid),
  ];
}

export async function selectRisks(scope: Scope, filter: RiskFilter): Promise<RiskSelection> {
  const { review_status: review = 'approved' } = filter;
  if (review !== 'approved') requirePermission(scope.actor, 'risks:approve');
  const companies = await selectCompanies(scope, filter);
  const narrowing = talliedConditions(filter);
  const tallied = [inCompanies(companies), ...narrowing];
  const limited = await listingOf(scope, companies);
  const others = rowConditions(scope, filter, companies, limited !== null);
  // Risks that are asked for by uuid all come, as stand-ins where need be.
  const listing = filter.uuids || review !== 'approved' ? null : limited;
  const rows = !limited ? UNLOCKED_RISKS : listing ? COUNTED_RISKS : SHOWN_RISKS;
  // A reviewer who names a risk gets it, published or not.
  const isAnyReview =
    filter.uuids &&
    !filter.review_status &&
    scope.actor.isStaff &&
    can(scope.actor, 'risks:approve');
  const matches = allOf([...tallied, ...others, !isAnyReview && sql`review = ${review}`]);
  const columns = sql.join(TALLIED_COLUMNS.map((column) => sql.id(column)));
  const isTallied = review === 'approved' && !others.some(Boolean);
  const tallies = isTallied
    ? sql<Tally>`(select * from ${limited ? COUNTED_ROLLUPS : sql`risk_rollups`} where ${allOf(tallied)})`
    : sql<Tally>`(select ${columns}, 1 as risk_count, created_at as latest_risk_at
          from ${rows} where ${matches})`;
  const condition = listing ? allOf([matches, isListed(listing)]) : matches;
  const selection = { rows, condition, listing, tallies: tallies.as('tallies') };
  if (limited || review !== 'approved') return selection;
  if (isTallied && !companies)
    return {
      ...selection,
      overall: overallTallies(allOf([sql`true`, ...narrowing])).as('tallies'),
    };
  const { queue } = filter;
  const isWholeQueue =
    queue && queue !== 'mine' && [...narrowing, ...others].filter(Boolean).length === 1;
  return isWholeQueue ? { ...selection, total: queueLength(queue, companies) } : selection;
}
