import ipaddr from 'ipaddr.js';
import { networkRecordNear } from '../sources/rdap-neighbours';
import type { Check, CheckResult, Subject } from './engine/check';

function firstAddressOf({ value }: Subject): string {
  return value.replace(/\/\d+$/, '');
}

export const rdapNetwork: Check = {
  key: 'rdap-network',
  name: 'Network registration',
  description: 'Asks the regional registry whose network each address is in, and in which country.',
  category: 'Assets',
  mode: 'passive',
  watches: ['ip_address', 'dependency_address', 'ip_range'],
  produces: [],
  source: 'rdap',
  // One at a time, so that an answer is there for the next address of the same network.
  concurrency: 1,
  accepts: (subject) =>
    !['private', 'uniqueLocal'].includes(ipaddr.process(firstAddressOf(subject)).range()),
  async run(subject, context): Promise<CheckResult> {
    const record = await networkRecordNear(context, firstAddressOf(subject));
    if (typeof record === 'string') return { gap: `No registry has a record of ${subject.value}.` };
    const { name, owner, country } = record;
    const network = {
      name,
      owner,
      first_address: record.firstAddress,
      last_address: record.lastAddress,
      country,
      abuse_emails: record.abuseEmails,
    };
    if (!country || context.settings.mmdbPath) return { facts: { network } };
    return {
      facts: {
        network,
        location: { country, city: null, latitude: null, longitude: null, source: 'rdap' },
      },
    };
  },
};
