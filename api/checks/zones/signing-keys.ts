import dnsPacket, { type Answer, type DnskeyData, type DsData } from 'dns-packet';
import { dayOf } from '../../platform/time';

/** A message of one record for the root, up to that record's data. */
const BEFORE_DATA = 12 + 11;

/** The checksum by which a DS record names a key (RFC 4034, appendix B). */
export function keyTagOf(data: DnskeyData): number {
  const message = dnsPacket.encode({ answers: [{ name: '.', type: 'DNSKEY', data }] });
  const sum = message
    .subarray(BEFORE_DATA)
    .reduce((total, byte, index) => total + (index % 2 ? byte : byte << 8), 0);
  return (sum + (sum >> 16)) & 0xffff;
}

/** Why a zone's DNSKEY answer cannot validate under its parent's DS records, if that is certain. */
export function signingFault(
  anchors: readonly DsData[],
  answers: readonly Answer[],
): string | undefined {
  const keys = answers.flatMap((answer) => (answer.type === 'DNSKEY' ? [answer.data] : []));
  if (keys.length === 0) return 'The zone publishes no DNSKEY record.';
  const isAnchored = (key: DnskeyData): boolean =>
    anchors.some(
      ({ keyTag, algorithm }) => keyTag === keyTagOf(key) && algorithm === key.algorithm,
    );
  if (!keys.some(isAnchored))
    return `No DS record names one of the zone's keys (${keys.map(keyTagOf).join(', ')}).`;
  const ends = answers.flatMap((answer) =>
    answer.type === 'RRSIG' ? [answer.data.expiration] : [],
  );
  const last = Math.max(...ends) * 1000;
  return ends.length > 0 && last < Date.now()
    ? `The signatures on the zone's keys expired on ${dayOf(new Date(last).toISOString())}.`
    : undefined;
}
