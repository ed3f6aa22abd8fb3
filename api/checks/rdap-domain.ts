import { getDomain, getPublicSuffix } from 'tldts';
import { fetchDomainRecord } from '../sources/rdap';
import type { Check } from './engine/check';
import { tunedNumber, type NumberTunable } from './engine/tunables';
import { EXPIRY_RULES, expiryVerdicts } from './zones/expiry';

const WARNING_DAYS: NumberTunable = {
  key: 'warning_days',
  type: 'number',
  label: 'Warning (days)',
  hint: 'How long before a domain expires it is reported.',
  default: 30,
  min: 1,
  max: 180,
};

export const rdapDomain: Check = {
  key: 'rdap-domain',
  name: 'Domain registration',
  description:
    "Asks each domain's registry for its registrar, its dates and its abuse contact, and warns before it expires.",
  category: 'Assets',
  mode: 'passive',
  watches: ['domain', 'seed_domain'],
  produces: [],
  rules: EXPIRY_RULES,
  outlivesAsset: true,
  source: 'rdap',
  concurrency: 2,
  tunables: [WARNING_DAYS],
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
    // A sub-domain speaks for its domain only if that is out of scope, and not a hosting service's.
    const isTheirs = getDomain(value, { allowPrivateDomains: true }) === domain;
    const speaksForIt = value === domain || (isTheirs && !context.isOwnName(domain));
    return {
      facts: { registration },
      verdicts: speaksForIt
        ? expiryVerdicts(domain, record, tunedNumber(context, WARNING_DAYS))
        : undefined,
    };
  },
};
