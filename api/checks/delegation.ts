import { hasFailed } from '../platform/outbound/failure';
import type { Check, CheckContext } from './engine/check';
import { askEach, nameServersOf, resultOf, type ServerFinding } from './zones/name-servers';
import { LAME_DELEGATION } from './zones/rules';

async function examine(
  zone: string,
  server: string,
  { outbound, settings }: CheckContext,
): Promise<ServerFinding> {
  let reply;
  try {
    reply = await outbound.askNameServer(server, settings.dnsPort, { name: zone, type: 'SOA' });
  } catch (error) {
    if (!hasFailed(error, 'unresolved')) throw error;
    return { state: 'faulty', note: `${zone} lists ${server}, which has no address in DNS.` };
  }
  const { code, isAuthoritative } = reply;
  if (code === 'NOERROR' && isAuthoritative)
    return { state: 'sound', note: `${server} answers for ${zone} with authority.` };
  const how = code === 'NOERROR' ? 'without authority' : `with ${code}`;
  return {
    state: ['NOERROR', 'NXDOMAIN', 'REFUSED', 'NOTAUTH'].includes(code) ? 'faulty' : 'unknown',
    note: `${zone} lists ${server}, which answers for it ${how}.`,
  };
}

export const delegation: Check = {
  key: 'delegation',
  name: 'Name server delegation',
  description: "Asks each of a zone's name servers for it, to find those that do not serve it.",
  category: 'Risks',
  mode: 'passive',
  watches: ['domain', 'sub_domain'],
  produces: [],
  rules: [LAME_DELEGATION],
  async run({ value: zone }, context) {
    const servers = await nameServersOf(zone, context.outbound);
    const findings = await askEach(servers, (server) => examine(zone, server, context));
    // The zone has just resolved, so something serves it. A network that diverts DNS looks like this.
    if (findings.length > 0 && findings.every(({ state }) => state === 'faulty')) {
      const doubt = `${zone} resolves, though none of its name servers seems to serve it from here.`;
      return { gap: [doubt, ...findings.map(({ note }) => note)].join(' ') };
    }
    return resultOf(LAME_DELEGATION, zone, findings);
  },
};
