import { isIP } from 'node:net';
import type { RecordType } from '../../../platform/outbound/dns';
import { hasFailed, type OutboundFailure } from '../../../platform/outbound/failure';
import type { Outbound } from '../../../platform/outbound/outbound';
import { registrableDomainOf } from '../../scope/domain-input';
import { factsOf, skipped, textFile, type Finding } from './finding';

const TYPES: RecordType[] = ['A', 'AAAA', 'CNAME', 'MX', 'NS', 'TXT'];

export async function gatherDns(outbound: Outbound, host: string): Promise<Finding> {
  if (isIP(host)) return skipped('The URL names an address, which has no DNS records.');
  const failures: OutboundFailure[] = [];
  const answers = await Promise.all(
    TYPES.map(async (type) => {
      const name = type === 'NS' ? (registrableDomainOf(host) ?? host) : host;
      const records = await outbound.lookup(name, type).catch((error: unknown) => {
        if (!hasFailed(error)) throw error;
        failures.push(error);
        return undefined;
      });
      return { name, type, records };
    }),
  );
  const [failure] = failures;
  if (failure && failures.length === TYPES.length) throw failure;

  const lines = answers.flatMap(({ name, type, records }) => {
    if (records === undefined) return `; ${name}. ${type}: the lookup failed`;
    if (records === null) return `; ${name}. ${type}: the name does not exist`;
    if (records.length === 0) return `; ${name}. ${type}: none`;
    return records.map(
      (data) => `${name}. ${type} ${type === 'TXT' ? JSON.stringify(data) : data}`,
    );
  });
  const isUnknown = answers[0]?.records === null;
  return {
    outcome: 'gathered',
    file: textFile('dns.txt', `${lines.join('\n')}\n`),
    facts: factsOf(Object.fromEntries(answers.map(({ type, records }) => [type, records]))),
    note: isUnknown ? 'The name does not exist.' : failure?.message,
  };
}
