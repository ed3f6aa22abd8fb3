import pLimit from 'p-limit';
import { startDnsFront, type Question, type Ruling } from './dns-front';
import { addressesOf } from './estate';
import type { Network } from './network';
import { isUnder, startNsd, type DnsRecord } from './nsd';

interface Fault {
  how: 'servfail' | 'silent';
  /** This name and those under it. Every name, unless given. */
  name?: string;
  /** Every type, unless given. */
  type?: string;
}

function spelt(type: string, data: string) {
  if (type === 'TXT')
    return data
      .match(/.{1,255}/g)
      .map((part) => JSON.stringify(part))
      .join(' ');
  return ['CNAME', 'MX', 'NS', 'PTR'].includes(type) ? data.replace(/\.?$/, '.') : data;
}

/** A record from its data as Parapet shows it: `10 mail.example`, or a TXT record's bare text. */
export function record(name: string, type: string, data: string): DnsRecord {
  return [name, type, spelt(type, data)];
}

/** `shapes` narrows a domain's wildcard to the labels that match. */
export async function startDns(
  folder: string,
  network: Network,
  planted: DnsRecord[],
  shapes: Record<string, RegExp>,
  openZones: string[] = [],
) {
  const { at, ports } = network;
  let transferable = openZones;
  let records = planted;
  let nsd = await startNsd(folder, at(251), ports.nsd, records, { transferable });
  let faults: Fault[] = [];
  let delayMs = 0;
  const questions: Question[] = [];

  function rule({ name, type }: Question): Ruling {
    questions.push({ name, type });
    const fault = faults.find(
      (one) => isUnder(name, one.name ?? name) && type === (one.type ?? type),
    );
    if (fault) return fault.how;
    const domain = Object.keys(shapes).find((candidate) => isUnder(name, candidate));
    if (!domain || records.some(([owner]) => isUnder(owner, name))) return 'pass';
    return shapes[domain].test(name.slice(0, -domain.length - 1)) ? 'pass' : 'nxdomain';
  }

  // The same nsd answers as the resolver, and as the name servers that the zones list.
  const { nameServer, thirdPartyDns } = addressesOf(network);
  const steering = { rule, delayMs: () => delayMs, upstream: () => nsd };
  const fronts = await Promise.all(
    [at(253), nameServer, thirdPartyDns].map((address) =>
      startDnsFront(address, ports.dns, steering),
    ),
  );

  // A reload lets the old zone answer for a moment longer. A second nsd takes over all at once.
  const inTurn = pLimit(1);
  const revise = (change: (current: DnsRecord[]) => DnsRecord[]) =>
    inTurn(async () => {
      const old = nsd;
      const revised = change(records);
      nsd = await startNsd(folder, at(old.address === at(251) ? 252 : 251), ports.nsd, revised, {
        transferable,
      });
      records = revised;
      await Promise.all(fronts.map((front) => front.drained()));
      await old.stop();
    });
  const without = (current: DnsRecord[], name: string, type?: string) =>
    current.filter((one) => one[0] !== name || one[1] !== (type ?? one[1]));

  return {
    server: `${at(253)}:${ports.dns}`,
    /** Every question so far. */
    questions,
    /** Adds to what the name has. Like `set` and `remove`, it returns once the change is served. */
    add: (name: string, type: string, data: string) =>
      revise((current) => [...current, record(name, type, data)]),
    addAll: (added: DnsRecord[]) => revise((current) => [...current, ...added]),
    /** Replaces the name's records of that type. */
    set: (name: string, type: string, ...data: string[]) =>
      revise((current) => [
        ...without(current, name, type),
        ...data.map((one) => record(name, type, one)),
      ]),
    /** Without a type, the name no longer exists. */
    remove: (name: string, type?: string) => revise((current) => without(current, name, type)),
    /** From now on, anyone may copy these zones and no others. */
    allowTransfers(...zones: string[]) {
      transferable = zones;
      return revise((current) => current);
    },
    fail: (how: Fault['how'], only: Omit<Fault, 'how'> = {}) => void faults.push({ how, ...only }),
    delay: (milliseconds: number) => void (delayMs = milliseconds),
    /** Ends every failure, and the delay. */
    mend() {
      faults = [];
      delayMs = 0;
    },
    stop: () =>
      inTurn(async () => {
        await Promise.all(fronts.map((front) => front.stop()));
        await nsd.stop();
      }),
  };
}
