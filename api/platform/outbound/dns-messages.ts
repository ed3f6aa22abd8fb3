import { randomInt } from 'node:crypto';
import dnsPacket, { type Answer, type RecordType } from 'dns-packet';
import { OutboundFailure } from './failure';

export interface DnsQuestion {
  name: string;
  type: RecordType;
}

export interface DnsReply {
  /** Such as `NOERROR` or `REFUSED`. */
  code: string;
  isAuthoritative: boolean;
  isRecursive: boolean;
  isTruncated: boolean;
  answers: Answer[];
}

const CODES =
  'NOERROR FORMERR SERVFAIL NXDOMAIN NOTIMP REFUSED YXDOMAIN YXRRSET NXRRSET NOTAUTH'.split(' ');

export function plainQuery(question: DnsQuestion): Buffer {
  return dnsPacket.encode({ type: 'query', id: randomInt(0x10000), questions: [question] });
}

/** For a resolver: it asks for signatures too, and for the answer even if they do not validate. */
export function signedQuery(question: DnsQuestion): Buffer {
  const extension = { udpPayloadSize: 1232, extendedRcode: 0, ednsVersion: 0, options: [] };
  return dnsPacket.encode({
    type: 'query',
    id: randomInt(0x10000),
    flags: dnsPacket.RECURSION_DESIRED | dnsPacket.CHECKING_DISABLED,
    questions: [question],
    additionals: [
      { type: 'OPT', name: '.', flags: dnsPacket.DNSSEC_OK, flag_do: true, ...extension },
    ],
  });
}

export function replyTo(query: Buffer, message: Buffer, peer: string): DnsReply {
  const unusable = new OutboundFailure(
    'malformed',
    `${peer} sent a reply that could not be understood.`,
  );
  let packet;
  try {
    packet = dnsPacket.decode(message);
  } catch {
    throw unusable;
  }
  if (!packet.flag_qr || packet.id !== query.readUInt16BE()) throw unusable;
  const code = (packet.flags ?? 0) & 0xf;
  return {
    code: CODES[code] ?? `code ${code}`,
    isAuthoritative: packet.flag_aa,
    isRecursive: packet.flag_ra,
    isTruncated: packet.flag_tc,
    answers: packet.answers ?? [],
  };
}
