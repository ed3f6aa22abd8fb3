import { lowerEach, sortQuery, withoutNulls } from '../../conversions';
import type { paths } from '../../generated/api';
import type { QueryCompaniesArgs } from '../../generated/resolvers';
import type { QueryOf } from '../../upstream';

const SORT_KEYS = {
  NAME: 'name',
  THREAT_SCORE: 'threat_score',
  LICENCE_TIER: 'license_name',
  LATEST_RISK_AT: 'latest_risk_at',
  CREATED_AT: 'created_at',
} as const;

export function companyListQuery({
  filter,
  sort,
}: Partial<QueryCompaniesArgs>): NonNullable<QueryOf<paths['/v1/companies']['get']>> {
  const { search, organisationUuid, tiers, grade, isActive, onlyExpired, hideExpired } =
    withoutNulls(filter ?? {});
  return {
    search,
    organisation_uuid: organisationUuid,
    license: lowerEach(tiers),
    grade,
    is_active: isActive,
    expired: hideExpired ? false : undefined,
    trial: onlyExpired ? 'expired' : undefined,
    ...sortQuery(sort, SORT_KEYS),
  };
}
