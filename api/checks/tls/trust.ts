import { X509Certificate } from 'node:crypto';
import { rootCertificates, type DetailedPeerCertificate, type TLSSocket } from 'node:tls';

export interface Presented {
  leaf: X509Certificate;
  /** The leaf and its issuers, as far as they are known. */
  chain: X509Certificate[];
  key: { kind: 'RSA' | 'EC'; bits: number } | undefined;
  /** OpenSSL's code for what is wrong with it. Empty if nothing is. */
  fault: string;
}

const MAX_CHAIN = 10;
const SELF_SIGNED = 'It is self-signed.';
const UNKNOWN_ISSUER =
  'Its issuer is not a trusted authority, or the server leaves out an intermediate certificate.';

/** Node compares the name only when the chain is sound. */
const SOUND = ['', 'ERR_TLS_CERT_ALTNAME_INVALID'];

const DISTRUST: Partial<Record<string, string>> = {
  DEPTH_ZERO_SELF_SIGNED_CERT: SELF_SIGNED,
  SELF_SIGNED_CERT_IN_CHAIN: 'Its chain ends in a root that is not a trusted authority.',
  UNABLE_TO_GET_ISSUER_CERT: UNKNOWN_ISSUER,
  UNABLE_TO_GET_ISSUER_CERT_LOCALLY: UNKNOWN_ISSUER,
  UNABLE_TO_VERIFY_LEAF_SIGNATURE: UNKNOWN_ISSUER,
  CERT_SIGNATURE_FAILURE: 'A signature in its chain is wrong.',
  CERT_NOT_YET_VALID: 'It, or a certificate in its chain, is not valid yet.',
};

let builtInRoots: X509Certificate[] | undefined;

export function presentedOn(socket: TLSSocket): Presented | undefined {
  const peer = socket.getPeerCertificate(true);
  const chain: X509Certificate[] = [];
  let link: Partial<DetailedPeerCertificate> | undefined = peer;
  while (link?.raw && chain.length < MAX_CHAIN) {
    chain.push(new X509Certificate(link.raw));
    link = link.issuerCertificate === link ? undefined : link.issuerCertificate;
  }
  const [leaf] = chain;
  if (!leaf) return undefined;
  return {
    leaf,
    chain,
    key: peer.bits ? { kind: peer.modulus ? 'RSA' : 'EC', bits: peer.bits } : undefined,
    fault: socket.authorized ? '' : String(socket.authorizationError),
  };
}

function isSignedBy(certificate: X509Certificate, issuer: X509Certificate): boolean {
  return certificate.checkIssued(issuer) && certificate.verify(issuer.publicKey);
}

function leadsToRoot([first, ...rest]: X509Certificate[], roots: X509Certificate[]): boolean {
  if (!first) return false;
  if (roots.some((root) => root.raw.equals(first.raw) || isSignedBy(first, root))) return true;
  const [issuer] = rest;
  return issuer?.ca === true && isSignedBy(first, issuer) && leadsToRoot(rest, roots);
}

/** Whether the chain is trusted, apart from the leaf's name and expiry. Undefined when in doubt. */
export function trustIn(
  { leaf, chain, fault }: Presented,
  extraRoots: readonly string[],
): { isTrusted: boolean; reason: string } | undefined {
  const trusted = { isTrusted: true, reason: 'Its chain leads to a trusted authority.' };
  if (SOUND.includes(fault)) return trusted;
  const reason = DISTRUST[fault];
  if (reason) return { isTrusted: false, reason };
  if (fault !== 'CERT_HAS_EXPIRED') return undefined;

  // OpenSSL reports only its last complaint, and it looks at dates last.
  builtInRoots ??= rootCertificates.map((pem) => new X509Certificate(pem));
  const roots = [...builtInRoots, ...extraRoots.map((pem) => new X509Certificate(pem))];
  if (!leadsToRoot(chain, roots))
    return {
      isTrusted: false,
      reason: leaf.issuer === leaf.subject ? SELF_SIGNED : UNKNOWN_ISSUER,
    };
  // If it is an issuer that has expired, browsers often find another path.
  return Date.parse(leaf.validTo) <= Date.now() ? trusted : undefined;
}
