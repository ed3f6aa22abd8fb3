import { serviceUsuallyOn } from '../importers/exposed-service';
import { RISKY_SERVICES } from '../importers/risky-services/risky-services';
import type { Check } from './engine/check';
import { judged, type Rule } from './engine/verdicts';
import { absentIfClosed, portOf } from './ports/endpoints';
import { IDENTIFIABLE, identify } from './ports/identify';

const serviceOf = (ruleKey: string): string => ruleKey.slice(ruleKey.indexOf(':') + 1);

/** Under the keys that an Nmap import uses, so that both report the same risk. */
const RULES = RISKY_SERVICES.filter(({ rule }) => IDENTIFIABLE.includes(serviceOf(rule))).map(
  ({ rule, name, severity, description, solution }): Rule => ({
    key: rule,
    name,
    severity,
    riskType: 'exposed-service',
    description,
    solution,
  }),
);

export const exposedServices: Check = {
  key: 'exposed-services',
  name: 'Exposed services',
  description:
    'Learns from its greeting, or its answer to a first hello, whether an open port is a database, remote desktop, file sharing or the like. It never signs in.',
  category: 'Risks',
  mode: 'active',
  watches: ['port'],
  produces: [],
  rules: RULES,
  accepts: ({ value }) => !/\/(udp|sctp)$/.test(value),
  async run(subject, { outbound }) {
    const { host, value } = subject;
    const port = portOf(subject);
    try {
      (await outbound.connect(host, port)).destroy();
    } catch (error) {
      return absentIfClosed(error, RULES);
    }
    const usual = serviceUsuallyOn({ number: port, protocol: 'tcp' });
    const identity = await identify(outbound, host, port, usual && serviceOf(usual.rule));
    if (!identity)
      return usual ? { gap: `${value} is open, but its service could not be identified.` } : {};

    const { service, undecided = [], ...seen } = identity;
    const decided = RULES.filter(({ key }) => !undecided.includes(serviceOf(key)));
    const found = decided.filter(({ key }) => serviceOf(key) === service);
    return { verdicts: judged(decided, found, seen) };
  },
};
