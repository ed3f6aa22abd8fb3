import { hasFailed } from '../platform/outbound/failure';
import type { Check, CheckContext } from './engine/check';
import { askEach, nameServersOf, resultOf, type ServerFinding } from './zones/name-servers';
import { ZONE_TRANSFER_OPEN } from './zones/rules';

const RECORDS_SHOWN = 5;
const REFUSALS = ['REFUSED', 'NOTAUTH', 'NOTIMP', 'FORMERR', 'NXDOMAIN'];

async function examine(
  zone: string,
  server: string,
  { outbound, settings }: CheckContext,
): Promise<ServerFinding> {
  let reply;
  try {
    reply = await outbound.beginTransfer(server, settings.dnsPort, zone);
  } catch (error) {
    if (!hasFailed(error, 'unresolved', 'refused')) throw error;
    // A server that is only down for now has not been mended.
    if (error.kind === 'refused')
      await outbound.askNameServer(server, settings.dnsPort, { name: zone, type: 'SOA' });
    return { state: 'sound', note: `${server} gives no transfer. ${error.message}` };
  }
  const { code, answers } = reply;
  if (code === 'NOERROR' && answers[0]?.type === 'SOA' && answers.length > 1) {
    const shown = answers.slice(0, RECORDS_SHOWN).map(({ name, type }) => `${name} ${type}`);
    const note = `${server} began a transfer (AXFR) of ${zone}. Its first records: ${shown.join(', ')}.`;
    return { state: 'faulty', note };
  }
  return REFUSALS.includes(code) || (code === 'NOERROR' && answers.length === 0)
    ? {
        state: 'sound',
        note: `${server} answers a transfer of ${zone} with ${code} and no records.`,
      }
    : { state: 'unknown', note: `${server} neither gave nor refused a transfer (${code}).` };
}

export const zoneTransfer: Check = {
  key: 'zone-transfer',
  name: 'Zone transfer',
  description:
    "Asks each of a zone's name servers for a copy of it, and hangs up after the first records.",
  category: 'Risks',
  mode: 'active',
  watches: ['domain', 'sub_domain'],
  produces: [],
  rules: [ZONE_TRANSFER_OPEN],
  async run({ value: zone }, context) {
    const servers = await nameServersOf(zone, context.outbound);
    const findings = await askEach(servers, (server) => examine(zone, server, context));
    return resultOf(ZONE_TRANSFER_OPEN, zone, findings);
  },
};
