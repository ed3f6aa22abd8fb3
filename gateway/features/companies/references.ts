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
