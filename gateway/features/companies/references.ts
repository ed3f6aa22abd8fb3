import type { Context } from '../../context';
import type { CompanyModel } from '../../models';

/** The resolver for the `company` of any row that has one. */
export function companyOf(
  row: { company_uuid: string | null },
  _args: unknown,
  { loaders }: Context,
): Promise<CompanyModel | null> {
  return loaders.byUuid('/v1/companies', row.company_uuid);
}

/** The company that a list is for. Undefined when none is named, and null when the organisation is unknown. */
export async function chosenCompany(
  { companyUuid, masterOf }: { companyUuid?: string | null; masterOf?: string | null },
  { loaders }: Context,
): Promise<string | null | undefined> {
  if (companyUuid) return companyUuid;
  if (!masterOf) return undefined;
  return (await loaders.byUuid('/v1/organisations', masterOf))?.master_company.uuid ?? null;
}
