import type { X509Certificate } from 'node:crypto';
import type { AssetFacts } from '../features/assets/facts';
import { hostAndPort } from '../features/assets/hosts';
import { storableTime } from '../importers/storable';
import { hasFailed } from '../platform/outbound/failure';
import type { Check } from './engine/check';
import { nameFound } from './engine/discoveries';
import { leadsToThirdParty } from './web/vendors';

function factsOf(certificate: X509Certificate): NonNullable<AssetFacts['certificate']> {
  const part = (name: string | undefined, key: string): string | undefined =>
    new RegExp(`^${key}=(.+)$`, 'm').exec(name ?? '')?.[1]?.replace(/\\(.)/g, '$1');
  const subject = part(certificate.subject, 'CN');
  const names = (certificate.subjectAltName ?? '')
    .split(', ')
    .filter((entry) => entry.startsWith('DNS:'))
    .map((entry) => entry.slice(4).toLowerCase());
  return {
    subject: subject ?? null,
    issuer: part(certificate.issuer, 'O') ?? part(certificate.issuer, 'CN') ?? null,
    names: names.length === 0 && subject ? [subject.toLowerCase()] : [...new Set(names)].sort(),
    expires_at: storableTime(Date.parse(certificate.validTo)),
  };
}

export const tlsNames: Check = {
  key: 'tls-names',
  name: 'Names in TLS certificates',
  description:
    'Reads the certificate that each name and each TLS port presents, for the other names on it.',
  category: 'Assets',
  mode: 'passive',
  watches: ['domain', 'sub_domain', 'tls_port'],
  produces: ['domain', 'sub_domain'],
  async run({ host, port }, context) {
    const number = port ?? context.settings.webPorts.https;
    const isAliased = await leadsToThirdParty(host, context);
    let socket;
    try {
      socket = await context.outbound.connectTls(host, number, { verify: false });
    } catch (error) {
      if (hasFailed(error, 'refused', 'unresolved', 'malformed')) return { found: [] };
      // Many hosts drop what comes to this port, and trying again would only make the scan longer.
      if (hasFailed(error, 'timeout')) return { gap: error.message };
      throw error;
    }
    const presented = socket.getPeerX509Certificate();
    // A provider's certificate also names its other customers.
    const isProviders = isAliased || context.isShared(socket.remoteAddress ?? '');
    socket.destroy();
    if (!presented) return { found: [] };

    const certificate = factsOf(presented);
    const evidence = `The certificate at ${hostAndPort(host, number)} names it.`;
    const found = certificate.names
      .flatMap((name) =>
        nameFound(name, { relation: 'certificate_name', claim: 'uncertain', evidence }),
      )
      .filter(({ value }) => value !== host && (!isProviders || context.isOwnName(value)))
      .map((name) =>
        context.isOwnName(name.value) ? { ...name, claim: 'theirs' as const } : name,
      );
    return { found, facts: { certificate } };
  },
};
