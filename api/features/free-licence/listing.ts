import { sql } from 'kysely';
import type { Scope } from '../../platform/access/scope';
import { isAnyOf } from '../../platform/database/database';
import { PREPARED } from '../../platform/database/prepared';
import { ApiError } from '../../platform/errors';
import type { Page } from '../../platform/http/list';
import type { CompanySelection } from '../companies/selection';

/** The companies in a list that are held to two rows, and those rows. */
export interface Listing {
  companies: string[];
  uuids: string[];
}

const FREE_COMPANIES = sql`(select app_free_companies())::uuid[]`;

/** For a row of `risks`: the two-row limit does not keep it from the caller. A closed risk can still be opened. */
export const IS_WITHIN_LIMIT = sql<boolean>`(risks.company_uuid <> all(${FREE_COMPANIES})
  or risks.status in ('resolved', 'ignored') or risks.review <> 'approved'
  or risks.uuid = any((select app_listed_risks())::uuid[]))`;

/** For a row of `events`. */
export const TELLS_OF_NO_UNLISTED = sql<boolean>`(company_uuid <> all(${FREE_COMPANIES})
  or subject_uuid not in (select uuid from risks
    where risks.company_uuid = any(${FREE_COMPANIES}) and not ${IS_WITHIN_LIMIT}))`;

/** For a row of any company: the caller is not held to the free licence there. */
export const IS_PAID_FOR = sql<boolean>`company_uuid <> all(${FREE_COMPANIES})`;

async function freeAmong({ db, actor }: Scope, selection: CompanySelection): Promise<string[]> {
  if (actor.isStaff || actor.passesGuards || !selection) return [];
  const { rows } = await sql<{ uuid: string }>`
    select uuid from unnest(app_free_companies()) as uuid ${PREPARED}`.execute(db);
  return rows.map(({ uuid }) => uuid).filter((uuid) => selection.includes(uuid));
}

/** Null when none of the companies is limited. */
export async function listingOf(
  scope: Scope,
  selection: CompanySelection,
): Promise<Listing | null> {
  const companies = await freeAmong(scope, selection);
  if (companies.length === 0) return null;
  const { rows } = await sql<{ uuid: string }>`
    select uuid from unnest(app_listed_risks()) as uuid`.execute(scope.db);
  return { companies, uuids: rows.map(({ uuid }) => uuid) };
}

export function isListed({ companies, uuids }: Listing): ReturnType<typeof isAnyOf> {
  return sql`(not ${isAnyOf('company_uuid', companies)} or ${isAnyOf('risks.uuid', uuids)})`;
}

/** The pages are of what is listed, and the total is of everything. */
export function withUnlisted(meta: Page<never>['meta'], unlisted: number): Page<never>['meta'] {
  return unlisted > 0 ? { ...meta, total: meta.total + unlisted, unlisted } : meta;
}

export const NO_VULNERABILITIES = 'The list of vulnerabilities is not part of the free licence.';

/** Refuses a feature when every company that it is asked of is on the free licence. Staff have them all. */
export async function requirePaid(
  scope: Scope,
  selection: CompanySelection,
  message: string,
): Promise<void> {
  const free = await freeAmong(scope, selection);
  if (free.length > 0 && free.length === selection?.length)
    throw new ApiError(403, 'UPGRADE_REQUIRED', message);
}
