import { parsePolicy, validateMx } from 'mailauth/lib/mta-sts.js';
import { hasFailed, OutboundFailure } from '../../platform/outbound/failure';
import type { CheckContext } from '../engine/check';

export interface PolicyFinding {
  isBroken: boolean;
  reason: string;
  /** The policy as it was served. */
  text?: string;
}

const MAX_POLICY_BYTES = 64 * 1024;
const SHOWN_LENGTH = 1000;

function judgePolicy(body: string, exchanges: readonly string[]): PolicyFinding {
  const text = body.slice(0, SHOWN_LENGTH).trim();
  let policy;
  try {
    policy = parsePolicy(body);
  } catch (error) {
    if (!(error instanceof Error)) throw error;
    return { isBroken: true, reason: `The policy is not valid: ${error.message}.`, text };
  }
  const omitted = exchanges.filter((exchange) => !validateMx(exchange, policy).valid);
  return omitted.length > 0
    ? { isBroken: true, reason: `The policy leaves out ${omitted.join(', ')}.`, text }
    : { isBroken: false, reason: `The policy is valid, in mode "${policy.mode}".`, text };
}

/** Fetches a domain's MTA-STS policy as a sender must: with a trusted certificate, and no redirect. */
export async function examinePolicy(
  domain: string,
  exchanges: readonly string[],
  { outbound, settings }: CheckContext,
): Promise<PolicyFinding> {
  const url = new URL(`https://mta-sts.${domain}/.well-known/mta-sts.txt`);
  url.port = String(settings.webPorts.https);
  let reply;
  try {
    reply = await outbound.request(url, { maxBytes: MAX_POLICY_BYTES });
  } catch (error) {
    if (!hasFailed(error, 'unresolved', 'refused', 'malformed')) throw error;
    return { isBroken: true, reason: `${url.href} cannot be fetched. ${error.message}` };
  }
  const { status, isCut, body } = reply;
  const answered = `${url.href} answered with status ${status}.`;
  if ([301, 302, 303, 307, 308, 404, 410].includes(status))
    return { isBroken: true, reason: `${answered} Senders accept only 200.` };
  // Any other refusal may be a passing fault, or a firewall that objects only to us.
  if (status !== 200) throw new OutboundFailure('unavailable', answered);
  if (isCut) throw new OutboundFailure('too_large', `${url.href} is longer than 64 KB.`);
  return judgePolicy(body.toString(), exchanges);
}
