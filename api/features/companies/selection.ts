import { sql, type RawBuilder } from 'kysely';
import { z } from 'zod';
import type { Scope } from '../../platform/access/scope';
import { isAnyOf } from '../../platform/database/database';
import { ApiError, found, invalid } from '../../platform/errors';
import { flag, uuid } from '../../platform/http/fields';

/** The query fields that say whose rows a list is about. */
export const companyFields = {
  company_uuid: uuid.optional().describe("Left out: a customer's own company; for staff, all."),
  organisation_uuid: uuid.optional().describe("All of this organisation's companies in reach."),
  all_companies: flag.optional().describe('Every company in reach.'),
};

export type CompanyQuery = z.infer<z.ZodObject<typeof companyFields>> & { uuids?: string[] };

/** Null stands for every company that is not archived, which only staff reach. */
export type CompanySelection = string[] | null;

/** The one company that a request is about, once the caller is known to reach its data. */
export async function requireCompany({ db, actor }: Scope, given?: string): Promise<string> {
  const companyUuid = given ?? actor.ownCompanyUuid;
  if (!companyUuid) throw invalid('company_uuid', 'The company uuid field is required.');
  if (!actor.isStaff && actor.companyUuids.includes(companyUuid)) return companyUuid;
  const known = await db
    .selectFrom('companies')
    .select('uuid')
    .where('uuid', '=', companyUuid)
    .where('archived_at', 'is', null)
    .executeTakeFirst();
  found(known, 'Company');
  if (actor.isStaff) return companyUuid;
  throw new ApiError(403, 'DATA_RESTRICTED', 'This company has not granted access to its data.');
}

export async function selectCompanies(
  scope: Scope,
  query: CompanyQuery,
): Promise<CompanySelection> {
  const { db, actor } = scope;
  if (query.company_uuid) return [await requireCompany(scope, query.company_uuid)];
  if (query.organisation_uuid) {
    const members = await db
      .selectFrom('companies')
      .select('uuid')
      .where('organisation_uuid', '=', query.organisation_uuid)
      .where('archived_at', 'is', null)
      .execute();
    found(members[0], 'Organisation');
    const uuids = members.map((member) => member.uuid);
    return actor.isStaff ? uuids : uuids.filter((member) => actor.companyUuids.includes(member));
  }
  if (actor.isStaff) return null;
  if (query.all_companies || query.uuids || !actor.ownCompanyUuid) return actor.companyUuids;
  return [actor.ownCompanyUuid];
}

/** The explicit tenant filter. Row-level security repeats it, in case a query forgets. */
export function inCompanies(
  selection: CompanySelection,
  column = 'company_uuid',
): RawBuilder<boolean> {
  if (selection) return isAnyOf(column, selection);
  return sql`${sql.ref(column)} not in (select uuid from companies where archived_at is not null)`;
}

/** The filter for rows named by uuid, which may belong to any company in reach. */
export function inReach({ actor }: Scope, column?: string): RawBuilder<boolean> {
  return inCompanies(actor.isStaff ? null : actor.companyUuids, column);
}
