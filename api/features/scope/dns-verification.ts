import type { InScope } from '../../platform/http/route';
import { hasFailed } from '../../platform/outbound/failure';
import type { Outbound } from '../../platform/outbound/outbound';
import { getVerifiable, markVerified } from './domains';
import { RECORD_PREFIX } from './proofs';
import type { DnsVerdict, ScopeDomain } from './schemas';

const VERIFIED: DnsVerdict = {
  verified: true,
  reason: 'verified',
  message: 'The domain is verified.',
};

function refused(reason: DnsVerdict['reason'], message: string): DnsVerdict {
  return { verified: false, reason, message };
}

async function lookForRecord(
  outbound: Outbound,
  { name, value }: ScopeDomain['dns_record'],
): Promise<DnsVerdict> {
  let records: string[];
  try {
    records = (await outbound.lookup(name, 'TXT')) ?? [];
  } catch (error) {
    if (!hasFailed(error)) throw error;
    return refused('could_not_check', error.message);
  }
  // Some DNS consoles store the quotes that were pasted with a value.
  if (records.some((record) => record.replaceAll('"', '').trim() === value)) return VERIFIED;
  if (records.length === 0) {
    return refused(
      'no_record',
      `There is no TXT record at ${name} yet. A new one can take up to an hour to appear.`,
    );
  }
  return refused(
    'other_value',
    `${name} has a TXT record, but with another value. Copy the whole value, from "${RECORD_PREFIX}" on.`,
  );
}

export async function verifyByDns(
  inScope: InScope,
  outbound: Outbound,
  uuid: string,
): Promise<DnsVerdict> {
  const domain = await inScope((scope) => getVerifiable(scope, uuid));
  if (domain.verified_at) return VERIFIED;
  const verdict = await lookForRecord(outbound, domain.dns_record);
  if (verdict.verified) await inScope((scope) => markVerified(scope, domain, 'dns'));
  return verdict;
}
