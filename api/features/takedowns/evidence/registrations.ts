import { isIP } from 'node:net';
import { getDomain, getPublicSuffix } from 'tldts';
import type { Outbound } from '../../../platform/outbound/outbound';
import { dayOf } from '../../../platform/time';
import { fetchDomainRecord, fetchNetworkRecord } from '../../../sources/rdap';
import { registrableDomainOf } from '../../scope/domain-input';
import type { Reach } from '../visit';
import { hostOf, registrarOf } from './contacts';
import { factsOf, skipped, textFile, type Finding } from './finding';

/** Evidence is the registry's own reply, not our reading of it. */
function keepingLastReply(reach: Reach): Reach & { lastBody(): Buffer } {
  const outbound = reach.outbound.within({});
  let body: Buffer = Buffer.alloc(0);
  outbound.request = async (...request) => {
    const reply = await reach.outbound.request(...request);
    body = reply.body;
    return reply;
  };
  return { ...reach, outbound, lastBody: () => body };
}

export async function gatherDomainRecord(reach: Reach, host: string): Promise<Finding> {
  const domain = isIP(host) ? null : getDomain(host);
  if (!domain) return skipped('The URL names no registered domain, so there is no registrar.');
  if (registrableDomainOf(host) !== domain) {
    return skipped(`It is a name at the hosting service ${domain}, which no registrar can remove.`);
  }
  const access = keepingLastReply(reach);
  const record = await fetchDomainRecord(access, domain);
  if (record === 'no_registry')
    return skipped(`The registry of .${getPublicSuffix(domain)} publishes no RDAP service.`);
  if (record === 'not_found') return skipped(`The registry has no record of ${domain}.`);
  const contact = registrarOf(domain, record);
  return {
    outcome: 'gathered',
    file: textFile('domain-rdap.json', access.lastBody()),
    contact,
    facts: factsOf({
      Domain: domain,
      Registrar: contact.name,
      Registered: record.registeredAt && dayOf(record.registeredAt),
      Expires: record.expiresAt && dayOf(record.expiresAt),
      Status: record.status,
      'Name servers': record.nameServers,
      'Abuse contact': contact.emails,
    }),
  };
}

/** The site's address or, for a domain that only takes mail, its first mail server's. */
async function addressOf(outbound: Outbound, host: string): Promise<string | undefined> {
  if (isIP(host)) return host;
  const resolve = async (name: string): Promise<string | undefined> =>
    (await outbound.lookup(name, 'A'))?.[0] ?? (await outbound.lookup(name, 'AAAA'))?.[0];
  const own = await resolve(host);
  if (own) return own;
  const servers = (await outbound.lookup(host, 'MX')) ?? [];
  const server = servers.sort((left, right) => parseInt(left) - parseInt(right))[0]?.split(' ')[1];
  return server && server !== '.' ? resolve(server) : undefined;
}

export async function gatherHostRecord(reach: Reach, host: string): Promise<Finding> {
  const address = await addressOf(reach.outbound, host);
  if (!address) return skipped('The name leads to no server, so there is no host.');
  const access = keepingLastReply(reach);
  const record = await fetchNetworkRecord(access, address);
  if (typeof record === 'string') return skipped(`No registry has a record of ${address}.`);
  const contact = hostOf(address, record);
  const { firstAddress: first, lastAddress: last } = record;
  return {
    outcome: 'gathered',
    file: textFile('host-rdap.json', access.lastBody()),
    contact,
    facts: factsOf({
      Address: address,
      Host: record.owner,
      Network: record.name,
      Range: first && last && `${first} to ${last}`,
      Country: record.country,
      'Abuse contact': contact.emails,
    }),
  };
}
