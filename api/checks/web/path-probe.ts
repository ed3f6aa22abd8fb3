import { randomUUID } from 'node:crypto';
import { hasFailed } from '../../platform/outbound/failure';
import type { HttpReply } from '../../platform/outbound/http';
import type { Outbound } from '../../platform/outbound/outbound';
import { absent, present, type Rule, type Verdict } from '../engine/verdicts';
import { exchangeOf } from './exchanges';
import { doubtAbout, isSuccess } from './replies';
import { SOUGHT_PATHS, type SoughtPath } from './sought-paths';

export interface Probe {
  rule: Rule;
  reply: HttpReply;
  /** What is served there, if it is what was sought. */
  excerpt?: string;
  /** Why the reply proves nothing either way. */
  doubt?: string;
}

export async function probePath(
  outbound: Outbound,
  origin: string,
  { rule, path, recognise, maxBytes }: SoughtPath,
): Promise<Probe> {
  async function ask(asked: string): Promise<Probe> {
    const reply = await outbound.request(new URL(asked, origin), { verify: false, maxBytes });
    const doubt = doubtAbout(reply);
    const excerpt = !doubt && isSuccess(reply) ? recognise(reply.body) : undefined;
    return { rule, reply, excerpt, doubt };
  }
  const probe = await ask(path);
  if (!probe.excerpt) return probe;
  const madeUp = await ask(`/${randomUUID().slice(0, 8)}${path.slice(1)}`);
  if (!madeUp.excerpt) return probe;
  return { rule, reply: probe.reply, doubt: `A made-up path gets the same answer as ${path}.` };
}

/** A refusal of one path protects it. A refusal of every path may only be a ban on the scanner. */
export async function withoutBlanketRefusals(
  outbound: Outbound,
  origin: string,
  probes: Probe[],
): Promise<Probe[]> {
  const isRefusal = ({ status }: HttpReply): boolean =>
    status >= 400 && ![404, 410].includes(status);
  if (!probes.some(({ reply, doubt }) => !doubt && isRefusal(reply))) return probes;
  const harmless = await outbound
    .request(new URL(`/${randomUUID().slice(0, 8)}.html`, origin), { verify: false, maxBytes: 0 })
    .catch((error: unknown) => {
      if (!hasFailed(error)) throw error;
    });
  return harmless && !isRefusal(harmless)
    ? probes
    : probes.filter(({ reply }) => !isRefusal(reply));
}

/** One find is enough to raise a rule. To rule it out, every one of its paths must be clear. */
export function pathVerdicts(rule: Rule, all: Probe[]): Verdict[] {
  const probes = all.filter((probe) => probe.rule === rule);
  const found = probes.filter(({ excerpt }) => excerpt);
  const exchanges = (found.length > 0 ? found : probes).map(({ reply, excerpt }) =>
    exchangeOf(reply, excerpt),
  );
  if (found.length > 0) {
    const areas = found.map(({ reply }) => reply.url.href);
    const evidence = `Served to anyone, and confirmed by content: ${areas.join(', ')}`;
    return [present(rule, { evidence, areas, exchanges })];
  }
  const clear = probes.filter(({ doubt }) => !doubt);
  if (clear.length < SOUGHT_PATHS.filter((sought) => sought.rule === rule).length) return [];
  const lines = clear.map(
    ({ reply }) =>
      `${reply.url.pathname}: status ${reply.status}${isSuccess(reply) ? ', with other content' : ''}`,
  );
  return absent(rule, { evidence: ['Not served:', ...lines].join('\n'), exchanges });
}
