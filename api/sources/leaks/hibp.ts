import { z } from 'zod';
import { asAddress } from '../../features/leaks/addresses';
import type { Finding } from '../../features/leaks/findings';
import { OutboundFailure } from '../../platform/outbound/failure';
import type { HttpReply } from '../../platform/outbound/http';
import { jsonOf } from '../asking';
import { askProvider, timeIn, type Provider, type ProviderAccess } from './provider';

const breachesByAlias = z.record(z.string(), z.array(z.string()));
const breaches = z.array(z.object({ Name: z.string(), BreachDate: z.string().nullish() }));

/** "No breach" is a 404. So is a wrong address in the settings, but that comes with a web page. */
function isClean({ status, body }: HttpReply): boolean {
  return status === 404 && !/^\s*</.test(body.toString('utf8', 0, 100));
}

function finding(email: string, breach: string, date: string | null = null): Finding {
  return { type: 'credential', email, breach, date, lists: {} };
}

async function ofDomain(access: ProviderAccess, domain: string): Promise<Finding[]> {
  const reply = await askProvider(access, 'hibp', ['/breacheddomain/', encodeURIComponent(domain)]);
  if (isClean(reply)) return [];
  if (reply.status === 403) {
    throw new OutboundFailure(
      'malformed',
      `${reply.url.host} refused to search the domain. It must be verified in the Have I Been Pwned dashboard too.`,
    );
  }
  return Object.entries(jsonOf(reply, breachesByAlias)).flatMap(([alias, names]) => {
    const email = asAddress(`${alias}@${domain}`);
    return email ? names.map((name) => finding(email, name)) : [];
  });
}

async function ofAddress(access: ProviderAccess, address: string): Promise<Finding[]> {
  const rest = `${encodeURIComponent(address)}?truncateResponse=false`;
  const reply = await askProvider(access, 'hibp', ['/breachedaccount/', rest]);
  if (isClean(reply)) return [];
  return jsonOf(reply, breaches).map((one) => finding(address, one.Name, timeIn(one.BreachDate)));
}

/** Version 3 of its API. Neither search has pages. */
export const hibp: Provider = {
  key: 'hibp',
  name: 'Have I Been Pwned',
  searches: ['domain', 'address'],
  async *search(access, { type, value }) {
    yield await (type === 'domain' ? ofDomain : ofAddress)(access, value);
  },
};
