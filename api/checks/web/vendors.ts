import { isIP } from 'node:net';
import type { CheckContext } from '../engine/check';
import { targetsOf } from '../zones/aliases';

/** Mail and device services have their customers point these at them, and take no certificate. */
const SERVICE_LABELS =
  /^(autodiscover|autoconfig|sip|lyncdiscover|msoid|enterpriseregistration|enterpriseenrollment)\./;

export async function leadsToThirdParty(host: string, context: CheckContext): Promise<boolean> {
  if (isIP(host)) return false;
  return (await targetsOf(host, context.outbound)).some((target) => !context.isOwnName(target));
}

/** An alias that is no site of the company's, so that nobody there could mend what it serves. */
export async function isServiceAlias(host: string, context: CheckContext): Promise<boolean> {
  return SERVICE_LABELS.test(host) && leadsToThirdParty(host, context);
}

/** A CDN only passes a request on to the company. Any other party's server is not theirs to probe. */
export async function isOnVendorsServer(host: string, context: CheckContext): Promise<boolean> {
  if (!(await leadsToThirdParty(host, context))) return false;
  return !(await context.outbound.destinations(host)).every((address) => context.isShared(address));
}

export const SERVICE_ALIAS = {
  evidence: "It is an alias that another party's service requires, and not a site.",
};
