import { parse } from 'tldts';
import { OutboundFailure } from '../../platform/outbound/failure';
import type { Outbound } from '../../platform/outbound/outbound';
import { serviceAt } from './hosting-services';

const LONGEST_CHAIN = 12;

/** The names that an alias leads through, in order. Empty for a name that is no alias. */
export async function targetsOf(name: string, outbound: Outbound): Promise<string[]> {
  const targets: string[] = [];
  while (targets.length <= LONGEST_CHAIN) {
    const [target] = (await outbound.lookup(targets.at(-1) ?? name, 'CNAME')) ?? [];
    if (!target) return targets;
    targets.push(target);
  }
  throw new OutboundFailure('malformed', `The aliases of ${name} loop, or go on too long.`);
}

/** Some servers say NXDOMAIN for each type that a name lacks, so one such answer proves nothing. */
export async function isNonexistent(name: string, outbound: Outbound): Promise<boolean> {
  for (const type of ['A', 'AAAA', 'TXT', 'MX'] as const)
    if ((await outbound.lookup(name, type)) !== null) return false;
  return true;
}

/** How a stranger could get a name that does not exist, as a sentence, where that is known. */
export async function howToClaim(name: string, outbound: Outbound): Promise<string | undefined> {
  const service = serviceAt(name);
  if (service && !service.texts) return `${service.name} lets a customer ask for such a name.`;
  const { domain, isIcann } = parse(name);
  return domain && isIcann && (await isNonexistent(domain, outbound))
    ? `${domain} itself is not in DNS, and may be free for anyone to register.`
    : undefined;
}
