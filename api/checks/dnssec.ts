import { getDomain } from 'tldts';
import type { Check } from './engine/check';
import { absent, judged } from './engine/verdicts';
import { DNSSEC_BROKEN, DNSSEC_MISSING } from './zones/rules';
import { signingFault } from './zones/signing-keys';

const RULES = [DNSSEC_MISSING, DNSSEC_BROKEN];

export const dnssec: Check = {
  key: 'dnssec',
  name: 'DNSSEC',
  description:
    "Looks for each registered domain's DS record, and compares it with the keys that the zone publishes.",
  category: 'Risks',
  mode: 'passive',
  watches: ['domain'],
  produces: [],
  rules: RULES,
  accepts: ({ value }) => getDomain(value) === value,
  async run({ value: name }, { outbound }) {
    const { code, answers } = await outbound.lookupSigned({ name, type: 'DS' });
    if (code === 'NXDOMAIN')
      return { verdicts: absent(RULES, { evidence: `${name} does not exist (NXDOMAIN).` }) };
    const anchors = answers.flatMap((answer) => (answer.type === 'DS' ? [answer.data] : []));
    if (anchors.length === 0) {
      const evidence = `The parent zone has no DS record for ${name}.`;
      return { verdicts: judged(RULES, [DNSSEC_MISSING], { evidence }) };
    }

    const keys = await outbound.lookupSigned({ name, type: 'DNSKEY' });
    const fault = signingFault(anchors, keys.answers);
    const evidence = [
      fault ?? "A DS record names one of the zone's keys.",
      ...anchors.map(
        ({ keyTag, algorithm, digestType, digest }) =>
          `${name} DS ${keyTag} ${algorithm} ${digestType} ${digest.toString('hex')}`,
      ),
    ].join('\n');
    return { verdicts: judged(RULES, fault ? [DNSSEC_BROKEN] : [], { evidence }) };
  },
};
