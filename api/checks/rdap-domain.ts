import { getDomain, getPublicSuffix } from 'tldts';
import { fetchDomainRecord } from '../sources/rdap';
import type { Check } from './engine/check';

export const rdapDomain: Check = {
  key: 'rdap-domain',
  name: 'Domain registration',
  description: "Asks each domain's registry for its registrar, its dates and its abuse contact.",
  category: 'Assets',
  mode: 'passive',
  watches: ['domain', 'seed_domain'],
  produces: [],
  source: 'rdap',
  concurrency: 2,
  async run({ value }, context) {
    const domain = getDomain(value) ?? value;
    const record = await fetchDomainRecord(context, domain);
    if (record === 'no_registry') {
      return { gap: `The registry of .${getPublicSuffix(domain)} publishes no RDAP service.` };
    }
    if (record === 'not_found') return { gap: `The registry has no record of ${domain}.` };
    const registration = {
      registrar: record.registrar,
      registered_at: record.registeredAt,
      expires_at: record.expiresAt,
      name_servers: record.nameServers,
      abuse_emails: record.abuseEmails,
    };
    return { facts: { registration } };
  },
};
