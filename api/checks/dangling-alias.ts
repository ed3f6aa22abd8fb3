import { OutboundFailure } from '../platform/outbound/failure';
import type { Check, CheckContext } from './engine/check';
import { absent, judged, type Verdict } from './engine/verdicts';
import { howToClaim, isNonexistent, targetsOf } from './zones/aliases';
import { serviceAt, showsUnclaimed, type HostingService } from './zones/hosting-services';
import { DANGLING_CNAME, SUBDOMAIN_TAKEOVER } from './zones/rules';

const RULES = [DANGLING_CNAME, SUBDOMAIN_TAKEOVER];

async function visit(
  name: string,
  service: HostingService,
  chain: string,
  { outbound, settings }: CheckContext,
): Promise<Verdict[]> {
  const { status, body, url } = await outbound.request(
    `http://${name}:${settings.webPorts.http}/`,
    {
      verify: false,
      maxBytes: 64 * 1024,
      follows: (next) => next.hostname === name,
    },
  );
  const answered = `${url.href} answers with status ${status}`;
  // A working page may quote the same words.
  if (status >= 400 && showsUnclaimed(service, body.toString())) {
    const response = `HTTP ${status}\n\n${body.toString().slice(0, 1000)}`;
    return judged(RULES, [service.isConditional ? DANGLING_CNAME : SUBDOMAIN_TAKEOVER], {
      evidence: `${answered} and the page that ${service.name} shows for a name that no customer has.\n${chain}`,
      exchanges: [{ request: `GET ${url.href}`, response }],
    });
  }
  if (status >= 500 || status === 429) throw new OutboundFailure('unavailable', `${answered}.`);
  return absent(RULES, {
    evidence: `${answered}, and ${service.name} does not say that it is unclaimed.\n${chain}`,
  });
}

export const danglingAlias: Check = {
  key: 'dangling-alias',
  name: 'Dangling aliases and takeover',
  description:
    'Follows each alias (CNAME) to its end, to find those that lead to nothing, or to a hosting service where anyone could claim them.',
  category: 'Risks',
  mode: 'passive',
  watches: ['domain', 'sub_domain'],
  produces: [],
  rules: RULES,
  async run({ value: name }, context) {
    const { outbound } = context;
    const targets = await targetsOf(name, outbound);
    const end = targets.at(-1);
    if (!end) return { verdicts: absent(RULES, { evidence: `${name} has no CNAME record.` }) };
    const chain = targets.map((to, step) => `${targets[step - 1] ?? name} CNAME ${to}`).join('\n');

    if (await isNonexistent(end, outbound)) {
      const claim = await howToClaim(end, outbound);
      const finding = [`${end} does not exist (NXDOMAIN).`, claim].filter(Boolean).join(' ');
      const seen = { evidence: `${finding}\n${chain}` };
      return { verdicts: judged(RULES, claim ? RULES : [DANGLING_CNAME], seen) };
    }
    const service = targets.map(serviceAt).find((one) => one?.texts);
    if (service) return { verdicts: await visit(name, service, chain, context) };
    return { verdicts: absent(RULES, { evidence: `${end} exists.\n${chain}` }) };
  },
};
