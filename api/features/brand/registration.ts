import { randomBytes } from 'node:crypto';
import pLimit from 'p-limit';
import { NameProbe } from '../../checks/engine/name-probe';
import { hasFailed, OutboundFailure } from '../../platform/outbound/failure';
import type { Outbound } from '../../platform/outbound/outbound';
import type { Candidate } from './candidates/candidates';

export interface Registered extends Candidate {
  addresses: string[];
  /** Empty for a null MX too. */
  mailServers: string[];
  nameServers: string[];
}

export interface Registrations {
  registered: Registered[];
  /** DNS failed for these, so they are neither registered nor free. */
  unknown: string[];
}

const CONFIRMED_AT_ONCE = 32;
const SERVERS_ASKED = 2;

/** Tells a name that someone holds from one that only its parent answers for. */
class Registry {
  private readonly probe: NameProbe;
  private readonly catchAlls = new Map<string, Promise<string[]>>();

  constructor(private readonly outbound: Outbound) {
    this.probe = new NameProbe(outbound);
  }

  async confirm(candidate: Candidate): Promise<Registered | 'absent' | 'unknown'> {
    const { domain } = candidate;
    try {
      const nameServers = await this.ownNameServers(domain);
      const existence = nameServers.length > 0 ? 'exists' : await this.probe.probe(domain, true);
      if (existence !== 'exists') return existence === 'unknown' ? 'unknown' : 'absent';
      const [ipv4, ipv6, mx] = await Promise.all(
        (['A', 'AAAA', 'MX'] as const).map(
          async (type) => (await this.outbound.lookup(domain, type)) ?? [],
        ),
      );
      const mailServers = (mx ?? [])
        .map((record) => record.replace(/^\d+ /, ''))
        .filter((host) => host !== '.');
      return {
        ...candidate,
        addresses: [...(ipv4 ?? []), ...(ipv6 ?? [])],
        mailServers,
        nameServers,
      };
    } catch (error) {
      if (hasFailed(error)) return 'unknown';
      throw error;
    }
  }

  /** Empty when a made-up name beside it has the same ones, as under a parking service. */
  private async ownNameServers(domain: string): Promise<string[]> {
    const servers = (await this.outbound.lookup(domain, 'NS')) ?? [];
    if (servers.length === 0) return [];
    const parent = domain.slice(domain.indexOf('.') + 1);
    const madeUp = `x${randomBytes(8).toString('hex')}.${parent}`;
    const catchAll =
      this.catchAlls.get(parent) ?? this.outbound.lookup(madeUp, 'NS').then((found) => found ?? []);
    this.catchAlls.set(parent, catchAll);
    // One failed control must not decide for every later name.
    catchAll.catch(() => this.catchAlls.delete(parent));
    return String(await catchAll) === String(servers) ? [] : servers;
  }
}

/** Which candidates someone holds. It throws an `OutboundFailure` if DNS answered for none. */
export async function findRegistered(
  candidates: readonly Candidate[],
  outbound: Outbound,
  onProgress?: (done: number) => void,
): Promise<Registrations> {
  const sifted = await outbound.sift(
    candidates.map(({ domain }) => domain),
    onProgress,
  );
  if (sifted.length > 0 && sifted.every((result) => result === 'unknown')) {
    throw new OutboundFailure('unavailable', 'DNS failed for every name.');
  }
  const registry = new Registry(outbound);
  const found: Registrations = { registered: [], unknown: [] };
  const open = candidates.flatMap((candidate, index) =>
    sifted[index] === 'absent' ? [] : [{ candidate, exists: sifted[index] === 'exists' }],
  );
  const outcomes = await pLimit(CONFIRMED_AT_ONCE).map(open, async ({ candidate, exists }) => ({
    domain: candidate.domain,
    outcome: exists ? await registry.confirm(candidate) : ('unknown' as const),
  }));
  for (const { domain, outcome } of outcomes) {
    if (outcome === 'unknown') found.unknown.push(domain);
    else if (outcome !== 'absent') found.registered.push(outcome);
  }
  return found;
}

interface Owner {
  outbound: Outbound;
  dnsPort: number;
  isOwnName: (name: string) => boolean;
}

/** Anyone can list the company's name servers in a zone, so one of them has to confirm it. */
async function isServedByOwn(
  { domain, nameServers }: Registered,
  { outbound, dnsPort, isOwnName }: Owner,
): Promise<boolean> {
  if (!nameServers.every(isOwnName)) return false;
  for (const server of nameServers.slice(0, SERVERS_ASKED)) {
    try {
      const reply = await outbound.askNameServer(server, dnsPort, { name: domain, type: 'SOA' });
      if (reply.code === 'NOERROR' && reply.isAuthoritative) return true;
    } catch (error) {
      if (!hasFailed(error)) throw error;
    }
  }
  return false;
}

/** Leaves out the domains that the company's own name servers serve, which are the company's. */
export async function heldByOthers(
  registered: readonly Registered[],
  owner: Owner,
): Promise<Registered[]> {
  const areOwn = await pLimit(CONFIRMED_AT_ONCE).map(registered, (one) =>
    isServedByOwn(one, owner),
  );
  return registered.filter((_, index) => !areOwn[index]);
}
