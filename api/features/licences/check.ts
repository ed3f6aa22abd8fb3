import type { Scope } from '../../platform/access/scope';
import { getCompany } from '../companies/queries';
import { requireCompany } from '../companies/selection';
import { LIMIT_MESSAGES } from './limits';
import { getLicence } from './queries';
import type { CheckQuery, Verdict } from './schemas';

export async function checkLicence(
  scope: Scope,
  companyUuid: string,
  { key, quantity }: CheckQuery,
): Promise<Verdict> {
  const company = await getCompany(scope, await requireCompany(scope, companyUuid));
  if (company.expired)
    return { allowed: false, key: 'expired', message: 'Your licence has expired.' };
  if (!company.terms_accepted && !company.terms_disabled)
    return { allowed: false, key: 'terms_not_accepted', message: 'Terms not accepted.' };
  const use = (await getLicence(scope, companyUuid)).limits.find((limit) => limit.key === key);
  return use && use.limit !== null && (use.used ?? 0) + quantity > use.limit
    ? { allowed: false, key: use.key, message: LIMIT_MESSAGES[use.key] }
    : { allowed: true, key: null, message: null };
}
