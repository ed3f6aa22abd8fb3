import type { X509Certificate } from 'node:crypto';
import { isIP } from 'node:net';
import { storableLine } from '../../importers/storable';
import { DAY_MS } from '../../platform/time';
import { absent, type Rule, type Verdict } from '../engine/verdicts';
import { EXPIRED, EXPIRING, UNTRUSTED, WEAK_KEY, WRONG_NAME } from '../rules/tls';
import { trustIn, type Presented } from './trust';

type Finding = [rule: Rule, isPresent: boolean, reason: string];

interface Place {
  host: string;
  isBareAddress: boolean;
  extraRoots: readonly string[];
  warningDays: number;
}

/** Automatic renewal is due with a third of the lifetime left. */
const OVERDUE_SHARE = 1 / 4;
const MIN_BITS = { RSA: 2048, EC: 224 };

function describe({ leaf, key }: Presented): string {
  return [
    `Subject: ${leaf.subject ?? 'none'}`,
    `Names: ${leaf.subjectAltName ?? 'none'}`,
    `Issuer: ${leaf.issuer ?? 'none'}`,
    `Valid: ${leaf.validFrom} to ${leaf.validTo}`,
    ...(key ? [`Key: ${key.kind}, ${key.bits} bits`] : []),
    `SHA-256: ${leaf.fingerprint256}`,
  ]
    .map((line) => storableLine(line, 1000))
    .join('\n');
}

function dateFindings({ validFrom, validTo }: X509Certificate, warningDays: number): Finding[] {
  const lifetime = Date.parse(validTo) - Date.parse(validFrom);
  const left = Date.parse(validTo) - Date.now();
  if (Number.isNaN(lifetime)) return [];
  const reason = `It ${left <= 0 ? 'expired' : 'expires'} on ${validTo}.`;
  return [
    [EXPIRED, left <= 0, reason],
    [EXPIRING, left > 0 && left < Math.min(warningDays * DAY_MS, lifetime * OVERDUE_SHARE), reason],
  ];
}

function keyFinding({ key }: Presented): Finding {
  return key
    ? [WEAK_KEY, key.bits < MIN_BITS[key.kind], `Its ${key.kind} key has ${key.bits} bits.`]
    : [WEAK_KEY, false, 'Its key is of a kind that has no short sizes.'];
}

function nameFinding(leaf: X509Certificate, host: string): Finding {
  if (isIP(host)) return [WRONG_NAME, false, 'It was asked for by address, under no name.'];
  // OpenSSL lets no wildcard stand for a label with an underscore, though browsers do.
  const spellings = [host, host.replace(/^[^.]*_[^.]*/, 'any-label')];
  const isCovered = spellings.some((name) => leaf.checkHost(name, { partialWildcards: false }));
  return [WRONG_NAME, !isCovered, `It ${isCovered ? 'covers' : 'does not cover'} ${host}.`];
}

function trustFindings(presented: Presented, { extraRoots }: Place): Finding[] {
  const trust = trustIn(presented, extraRoots);
  return trust ? [[UNTRUSTED, !trust.isTrusted, trust.reason]] : [];
}

export function certificateVerdicts(presented: Presented, place: Place): Verdict[] {
  // No visitor gets the certificate that a server falls back on.
  if (place.isBareAddress)
    return absent([EXPIRED, EXPIRING, WRONG_NAME, UNTRUSTED, WEAK_KEY], {
      evidence: "Certificates are judged under the server's names.",
    });
  const name = nameFinding(presented.leaf, place.host);
  const [, isAnothers] = name;
  const others = [
    ...dateFindings(presented.leaf, place.warningDays),
    ...trustFindings(presented, place),
    keyFinding(presented),
  ];
  const certificate = describe(presented);
  // Another name's certificate has to be replaced, whatever else is wrong with it.
  return [name, ...others.filter(([, isPresent]) => !(isAnothers && isPresent))].map(
    ([rule, isPresent, reason]) => ({ rule, isPresent, evidence: `${reason}\n\n${certificate}` }),
  );
}
