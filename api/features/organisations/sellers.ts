import type { Scope } from '../../platform/access/scope';
import { ApiError } from '../../platform/errors';
import { requireCompany } from '../companies/selection';

export interface Seller {
  uuid: string;
  /** Null for the operator's company, whose customers stand alone. */
  organisation_uuid: string | null;
  is_operator: boolean;
  is_demo: boolean;
}

/** Only a partner's master company and the operator's own have leads and quotes. */
export async function requireSeller(scope: Scope, given?: string): Promise<Seller> {
  const company = await scope.db
    .selectFrom('companies')
    .select(['uuid', 'organisation_uuid', 'is_operator', 'is_demo', 'licence_tier'])
    .where('uuid', '=', await requireCompany(scope, given))
    .executeTakeFirstOrThrow();
  if (company.is_operator || company.licence_tier === 'partner') return company;
  throw new ApiError(403, 'UPGRADE_REQUIRED', 'Quotes and marketing need a Partner licence.');
}
