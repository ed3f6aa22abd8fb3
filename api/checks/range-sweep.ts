import { addressAt, spanOf } from '../platform/outbound/address-spans';
import { hasFailed, type OutboundFailure } from '../platform/outbound/failure';
import type { Check, CheckContext, Discovery } from './engine/check';
import { addressFound } from './engine/discoveries';
import { tunedNumber, type NumberTunable } from './engine/tunables';
import { pointersOf } from './names/pointers';
import { COMMON_PORTS } from './ports/likely-ports';
import { mapFew, PORTS_IN_A_TURN, scanPorts, TURNS_OF_A_CHECK } from './ports/scanning';

const MAX_ADDRESSES: NumberTunable = {
  key: 'max_addresses',
  type: 'number',
  label: 'Addresses in a range',
  hint: 'How many are tried, from the start of each range.',
  default: 4096,
  min: 1,
  max: 4096,
};

interface Visit {
  found: Discovery[];
  hasAnswered?: boolean;
  failure?: OutboundFailure;
}

/** The common ports, within what SCAN_PORTS allows. */
function portsToTry(allowed: number[] | undefined): number[] {
  if (!allowed) return COMMON_PORTS;
  const common = allowed.filter((port) => COMMON_PORTS.includes(port));
  return [...new Set([...common, ...allowed])].slice(0, PORTS_IN_A_TURN);
}

function asFailure(error: unknown): OutboundFailure {
  if (hasFailed(error)) return error;
  throw error;
}

async function visit(
  address: string,
  ports: number[],
  { outbound, known }: CheckContext,
): Promise<Visit> {
  const member = (evidence: string): Discovery[] =>
    addressFound(address, { relation: 'range_member', claim: 'theirs', evidence });
  const isKnown = known.some(({ value }) => value === address);
  const scan = await scanPorts(outbound, address, ports, isKnown ? ports : []).catch(asFailure);
  if (hasFailed(scan)) return { found: [], failure: scan };
  const { open, hasAnswered } = scan;
  if (open.length > 0)
    return { found: member(`It is in the range, and port ${open[0]} is open.`), hasAnswered };
  const pointers = await pointersOf(outbound, address).catch(asFailure);
  if (hasFailed(pointers)) return { found: [], hasAnswered, failure: pointers };
  return {
    found: pointers[0] ? member(`It is in the range, and has the PTR record ${pointers[0]}.`) : [],
    hasAnswered,
  };
}

export const rangeSweep: Check = {
  key: 'range-sweep',
  name: 'Hosts in IP ranges',
  description:
    'Finds the addresses of an authorised range that have a PTR record or an open common port.',
  category: 'Assets',
  mode: 'active',
  watches: ['ip_range'],
  produces: ['ip_address'],
  deadlineSeconds: 600,
  concurrency: 1,
  tunables: [MAX_ADDRESSES],
  async run({ value: range }, context) {
    const most = tunedNumber(context, MAX_ADDRESSES);
    const { first, last } = spanOf(range);
    const size = Number(last - first) + 1;
    const addresses = Array.from({ length: Math.min(size, most) }, (_, index) =>
      addressAt(first + BigInt(index)),
    );
    const ports = portsToTry(context.settings.scanPorts);
    const visits = await mapFew(addresses, TURNS_OF_A_CHECK, (address) =>
      visit(address, ports, context),
    );

    const failures = visits.flatMap(({ failure }) => failure ?? []);
    const unchecked = failures.filter(({ kind }) => kind !== 'forbidden');
    if (failures[0] && unchecked.length === 0 && failures.length === visits.length)
      throw failures[0];
    const gaps = [
      size > most && `Only the first ${most.toLocaleString('en')} addresses were tried.`,
      unchecked[0] &&
        `${unchecked.length} of ${visits.length} addresses could not be checked. ${unchecked[0].message}`,
      !visits.some(({ hasAnswered }) => hasAnswered) && 'No address answered on any port.',
    ];
    return {
      found: visits.flatMap(({ found }) => found),
      gap: gaps.filter(Boolean).join(' ') || undefined,
    };
  },
};
