import type { RecordType } from '../platform/outbound/dns';
import { hasFailed, type OutboundFailure } from '../platform/outbound/failure';
import type { Outbound } from '../platform/outbound/outbound';
import type { Check, CheckResult, Discovery, Subject } from './engine/check';
import { addressFound, nameFound } from './engine/discoveries';
import { bucketOf } from './recognition/buckets';

const ADDRESS_TYPES = ['A', 'AAAA'] as const;
const TYPES = [...ADDRESS_TYPES, 'MX', 'NS', 'TXT', 'CAA'] as const;

const TRIES = 3;

/** The engine tries again only when all fails, and one late reply would hide an address until the next scan. */
async function recordsOf(outbound: Outbound, name: string, type: RecordType): Promise<string[]> {
  for (let tried = 1; ; tried += 1) {
    try {
      return (await outbound.lookup(name, type)) ?? [];
    } catch (error) {
      if (tried === TRIES || !hasFailed(error, 'timeout')) throw error;
    }
  }
}

function leadsOf(name: string, type: RecordType, value: string): Discovery[] {
  const evidence = `${name} has the ${type} record ${value}.`;
  switch (type) {
    case 'A':
    case 'AAAA':
      return addressFound(value, { relation: 'address', claim: 'theirs', evidence });
    case 'MX':
      // A null MX, `0 .`, names no host.
      return nameFound(value.split(' ')[1] ?? '', {
        relation: 'mail_server',
        claim: 'used',
        evidence,
      });
    case 'NS':
      return nameFound(value, { relation: 'name_server', claim: 'used', evidence });
    default:
      return [];
  }
}

function aliasResult({ value: name, isDependency }: Subject, target: string): CheckResult {
  const evidence = `${name} is an alias (CNAME) of ${target}.`;
  const found = nameFound(target, { relation: 'alias', claim: 'used', evidence });
  // At an endpoint that names no bucket, the provider serves the one that is called as the alias is.
  const bucket = !isDependency && (bucketOf(target) ?? bucketOf(`${target}/${name}`));
  if (bucket)
    found.push({ type: 'storage_bucket', ...bucket, relation: 'alias', claim: 'theirs', evidence });
  const none = Object.fromEntries(TYPES.map((type) => [type, []]));
  return { found, records: { ...none, CNAME: [target] } };
}

export const dns: Check = {
  key: 'dns',
  name: 'DNS records',
  description:
    'Reads the records of each name, and follows them to addresses, aliases, mail servers and name servers.',
  category: 'Assets',
  mode: 'passive',
  watches: ['domain', 'sub_domain', 'dependency_name'],
  produces: ['domain', 'sub_domain', 'ip_address', 'storage_bucket'],
  async run(subject, { outbound }) {
    const { value: name, isDependency } = subject;
    // This one must succeed: an alias answers with its target's addresses, which may be anyone's.
    const aliases = await outbound.lookup(name, 'CNAME');
    if (aliases?.[0]) return aliasResult(subject, aliases[0]);

    const types = isDependency ? ADDRESS_TYPES : TYPES;
    const records: CheckResult['records'] = { CNAME: [] };
    const failures: OutboundFailure[] = [];
    await Promise.all(
      types.map(async (type) => {
        try {
          records[type] = await recordsOf(outbound, name, type);
        } catch (error) {
          if (!hasFailed(error)) throw error;
          failures.push(error);
        }
      }),
    );
    const [failure] = failures;
    if (failure && failures.length === types.length) throw failure;

    const found = types.flatMap((type) =>
      (records[type] ?? []).flatMap((value) => leadsOf(name, type, value)),
    );
    if (failure)
      return {
        found,
        records,
        gap: failures
          .map(({ message }) => message)
          .sort()
          .join(' '),
      };
    const isEmpty = types.every((type) => records[type]?.length === 0);
    // A dependency is not asked for every type, so only NXDOMAIN shows that it has none.
    return { found, records, isAbsent: isEmpty && (!isDependency || aliases === null) };
  },
};
