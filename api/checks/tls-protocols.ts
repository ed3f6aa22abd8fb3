import { hostAndPort } from '../features/assets/hosts';
import { hasFailed } from '../platform/outbound/failure';
import type { Check } from './engine/check';
import { absent, present } from './engine/verdicts';
import { absentIfClosed, isTlsEndpoint, portOf } from './ports/endpoints';
import { OLD_PROTOCOL } from './rules/tls';
import { isServiceAlias, SERVICE_ALIAS } from './web/vendors';

export const tlsProtocols: Check = {
  key: 'tls-protocols',
  name: 'Old TLS versions',
  description: 'Offers each TLS service only TLS 1.0 and 1.1, to learn whether it accepts them.',
  category: 'Risks',
  mode: 'passive',
  watches: ['web_application', 'tls_port'],
  produces: [],
  rules: [OLD_PROTOCOL],
  accepts: isTlsEndpoint,
  async run(subject, context) {
    const { outbound } = context;
    if (await isServiceAlias(subject.host, context))
      return { verdicts: absent(OLD_PROTOCOL, SERVICE_ALIAS) };

    const { host } = subject;
    const port = portOf(subject);
    async function agree(offersOnlyOld: boolean): Promise<{ isOld: boolean; terms: string }> {
      const socket = await outbound.connectTls(host, port, { verify: false, offersOnlyOld });
      const version = socket.getProtocol() ?? '';
      const terms = `${version} with ${socket.getCipher().standardName}`;
      socket.destroy();
      return { isOld: ['TLSv1', 'TLSv1.1'].includes(version), terms };
    }

    let agreed;
    try {
      agreed = await agree(true);
    } catch (error) {
      if (!hasFailed(error, 'malformed')) return absentIfClosed(error, [OLD_PROTOCOL]);
      // Declining proves something only of a server that can shake hands at all.
      agreed = await agree(false);
    }
    const peer = hostAndPort(host, port);
    return {
      verdicts: agreed.isOld
        ? [present(OLD_PROTOCOL, { evidence: `${peer} agreed to ${agreed.terms}.` })]
        : absent(OLD_PROTOCOL, {
            evidence: `${peer} declined TLS 1.0 and 1.1, and agreed to ${agreed.terms}.`,
          }),
    };
  },
};
