import { DAY_MS, dayOf } from '../../platform/time';
import type { DomainRecord } from '../../sources/rdap-records';
import { judged, type Verdict } from '../engine/verdicts';
import { DOMAIN_EXPIRED, DOMAIN_EXPIRING } from './rules';

export const EXPIRY_RULES = [DOMAIN_EXPIRED, DOMAIN_EXPIRING];

/** None where the registry publishes no date. */
export function expiryVerdicts(
  domain: string,
  { expiresAt, status }: DomainRecord,
  warningDays: number,
): Verdict[] {
  // A registry may move the date a year on, even for a domain that nobody has paid for.
  const lapse = status.find((one) => /^(redemption period|pending delete)$/i.test(one));
  if (lapse) {
    const evidence = `The registry gives ${domain} the status "${lapse}".`;
    return judged(EXPIRY_RULES, [DOMAIN_EXPIRED], { evidence });
  }
  if (!expiresAt) return [];
  const left = Date.parse(expiresAt) - Date.now();
  const found = left < 0 ? [DOMAIN_EXPIRED] : left <= warningDays * DAY_MS ? [DOMAIN_EXPIRING] : [];
  const evidence = `The registry gives ${dayOf(expiresAt)} as the expiry date of ${domain}.`;
  return judged(EXPIRY_RULES, found, { evidence });
}
