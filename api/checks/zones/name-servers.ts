import { hasFailed } from '../../platform/outbound/failure';
import type { Outbound } from '../../platform/outbound/outbound';
import type { CheckResult } from '../engine/check';
import { absent, present, type Rule } from '../engine/verdicts';

export interface ServerFinding {
  state: 'faulty' | 'sound' | 'unknown';
  /** A sentence that names the server. */
  note: string;
}

const MAX_SERVERS = 13;

/** None for a name that is not the top of a zone. An alias would answer with its target's. */
export async function nameServersOf(name: string, outbound: Outbound): Promise<string[]> {
  const servers = (await outbound.lookup(name, 'NS')) ?? [];
  if (servers.length === 0 || (await outbound.lookup(name, 'CNAME'))?.length) return [];
  return servers;
}

export async function askEach(
  servers: readonly string[],
  ask: (server: string) => Promise<ServerFinding>,
): Promise<ServerFinding[]> {
  const findings = await Promise.all(
    servers.slice(0, MAX_SERVERS).map((server) =>
      ask(server).catch((error: unknown): ServerFinding => {
        if (!hasFailed(error)) throw error;
        return { state: 'unknown', note: `${server} could not be asked. ${error.message}` };
      }),
    ),
  );
  const note = `Only the first ${MAX_SERVERS} name servers were asked.`;
  return servers.length > MAX_SERVERS ? [...findings, { state: 'unknown', note }] : findings;
}

/** One faulty server raises the rule. It takes every server to rule it out. */
export function resultOf(
  rule: Rule,
  zone: string,
  findings: readonly ServerFinding[],
): CheckResult {
  const notes = (wanted: ServerFinding['state']): string[] =>
    findings.filter(({ state }) => state === wanted).map(({ note }) => note);
  const gap = notes('unknown').join(' ') || undefined;
  const evidence = [...notes('faulty'), ...notes('sound')].join('\n');
  if (notes('faulty').length > 0) return { verdicts: [present(rule, { evidence })], gap };
  if (gap) return { gap };
  return { verdicts: absent(rule, { evidence: evidence || `${zone} has no NS records.` }) };
}
