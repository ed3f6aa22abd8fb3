import { randomUUID } from 'node:crypto';
import { hasFailed } from '../../../platform/outbound/failure';
import { failed, notConfigured, passed, type Probe } from '../verdict';

/** Reserved for examples, so asking for it tells nobody anything. */
const PUBLIC_NAME = 'example.com';
const REMEDY =
  'Set DNS_SERVERS to a recursive resolver that this machine can reach over UDP and TCP, and restart.';

export const dnsProbe: Probe = {
  name: 'DNS',
  method: `Looks up ${PUBLIC_NAME}, and a name that cannot exist.`,
  async run({ settings: { offline, dnsServers }, outbound }) {
    if (offline && dnsServers.length === 0) {
      return notConfigured(
        'Nothing is looked up, because OFFLINE is set and DNS_SERVERS is not.',
        'Unset OFFLINE, or set DNS_SERVERS to a resolver on loopback, and restart.',
      );
    }
    const resolver = dnsServers.join(', ') || "The system's resolver";
    const [known, invented] = await Promise.all([
      outbound.lookup(PUBLIC_NAME, 'A'),
      outbound.lookup(`${randomUUID()}.invalid`, 'A'),
    ]);
    if (!known?.length)
      return failed(`${resolver} answers, but has no address for ${PUBLIC_NAME}.`, REMEDY);
    if (!invented?.length)
      return passed(`${resolver} found ${PUBLIC_NAME}, and denied a name that does not exist.`);
    return failed(
      `${resolver} gives an address for a name that does not exist, so every look-alike would seem registered.`,
      'Set DNS_SERVERS to a resolver that does not redirect unknown names, and restart.',
    );
  },
  remedyFor: (error) =>
    hasFailed(error, 'forbidden') ? 'Unset OFFLINE, or use a resolver on loopback.' : REMEDY,
};
