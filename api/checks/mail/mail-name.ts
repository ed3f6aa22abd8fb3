import type { CheckContext, Subject } from '../engine/check';

export interface MailName {
  /** Its mail servers. None for a null MX. */
  exchanges: string[];
  hasNullMx: boolean;
  /** Whether it should have a policy, and is not just one more host under a domain. */
  needsPolicy: boolean;
}

/** What a name has to do with mail, or else a sentence on why no mail rule applies to it. */
export async function mailNameOf(
  { value: name, type }: Subject,
  { outbound, domains }: CheckContext,
): Promise<MailName | string> {
  const isDomain = type === 'domain' || domains.includes(name);
  const [target] = (type !== 'domain' && (await outbound.lookup(name, 'CNAME'))) || [];
  if (target) return `${name} is an alias of ${target}, and has no mail records of its own.`;
  const records = await outbound.lookup(name, 'MX');
  if (records === null) return `${name} does not exist (NXDOMAIN).`;
  const exchanges = records.map((record) => record.split(' ')[1] ?? '.').filter((to) => to !== '.');
  return {
    exchanges,
    hasNullMx: records.length > 0 && exchanges.length === 0,
    needsPolicy: isDomain || exchanges.length > 0,
  };
}

export function quoted(name: string, records: readonly string[]): string {
  return records.map((record) => `${name} TXT "${record}"`).join('\n');
}
