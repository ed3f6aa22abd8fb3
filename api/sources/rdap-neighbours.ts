import { isIP } from 'node:net';
import { numberOf, spanOf, type Span } from '../platform/outbound/address-spans';
import type { SourceAccess } from './asking';
import { fetchNetworkRecord, type RdapMiss } from './rdap';
import type { NetworkRecord } from './rdap-records';

const KEPT_MS = 10 * 60_000;
const MAX_KEPT = 1000;

let recent: (Span & { source: string; until: number; record: NetworkRecord })[] = [];

/** A wide network has parts that are registered to others, so a record speaks only for close by. */
function spanSpokenFor(address: string, { firstAddress, lastAddress }: NetworkRecord): Span {
  const block = spanOf(`${address}/${isIP(address) === 4 ? 24 : 48}`);
  const [first, last] = [numberOf(firstAddress ?? address), numberOf(lastAddress ?? address)];
  return {
    first: first > block.first ? first : block.first,
    last: last < block.last ? last : block.last,
  };
}

/** As `fetchNetworkRecord`, without asking again for the neighbours of an address just asked for. */
export async function networkRecordNear(
  access: SourceAccess,
  address: string,
): Promise<NetworkRecord | RdapMiss> {
  const source = access.settings.sources.rdap.url;
  const number = numberOf(address);
  recent = recent.filter(({ until }) => until > Date.now()).slice(-MAX_KEPT);
  const kept = recent.findLast(
    (one) => one.source === source && one.first <= number && number <= one.last,
  );
  if (kept) return kept.record;
  const record = await fetchNetworkRecord(access, address);
  if (typeof record !== 'string') {
    recent.push({ ...spanSpokenFor(address, record), source, until: Date.now() + KEPT_MS, record });
  }
  return record;
}
