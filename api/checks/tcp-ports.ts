import { OutboundFailure } from '../platform/outbound/failure';
import type { Outbound } from '../platform/outbound/outbound';
import type { Check, Discovery } from './engine/check';
import { portFound } from './engine/discoveries';
import { bannerOf } from './ports/banners';
import { COMMON_PORTS, LIKELY_PORTS } from './ports/likely-ports';
import { listenTo } from './ports/listening';
import { inTurn, mapFew, scanPorts } from './ports/scanning';

const BANNERS_AT_A_TIME = 10;

/** Some firewalls accept a connection to any port, whether or not something is behind it. */
function acceptsAnything(open: number, scanned: number): boolean {
  return open > 200 || (open >= 20 && open >= 0.9 * scanned);
}

function describePorts(outbound: Outbound, address: string, ports: number[]): Promise<Discovery[]> {
  return mapFew(ports, BANNERS_AT_A_TIME, async (number) => {
    const heard = await inTurn(() => listenTo(outbound, address, number));
    if (!heard) return portFound(address, { number, protocol: 'tcp' });
    const { text, ...identity } = bannerOf(heard, number);
    return portFound(
      address,
      { number, protocol: 'tcp', ...identity },
      { banner: { text, is_tls: heard.isTls } },
    );
  });
}

export const tcpPorts: Check = {
  key: 'tcp-ports',
  name: 'Open TCP ports',
  description:
    'Connects to about a thousand likely ports of each address, and notes what answers there.',
  category: 'Assets',
  mode: 'active',
  watches: ['ip_address'],
  produces: ['port'],
  deadlineSeconds: 600,
  isTriedOnce: true,
  concurrency: 6,
  async run({ value: address }, { outbound, settings, known }) {
    const expected = known.flatMap(({ port }) => port ?? []);
    // A known port that is no longer on the list would otherwise count as closed unseen.
    const ports = [...new Set([...(settings.scanPorts ?? LIKELY_PORTS), ...expected])];
    const { open, hasAnswered } = await scanPorts(outbound, address, ports, expected);
    if (!hasAnswered) {
      throw new OutboundFailure(
        'timeout',
        `${address} answered on no port. It is down, or behind a firewall.`,
      );
    }
    if (!acceptsAnything(open.length, ports.length))
      return { found: await describePorts(outbound, address, open) };

    const likeliest = open.filter((port) => COMMON_PORTS.includes(port) || expected.includes(port));
    const described = await describePorts(outbound, address, likeliest);
    return {
      found: described.filter(({ port }) => port?.service),
      gap: `${address} accepts connections on ${open.length} of ${ports.length} ports, as some firewalls do. Only common ports that named their service are listed.`,
    };
  },
};
