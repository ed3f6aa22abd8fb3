import { hasFailed } from '../platform/outbound/failure';
import type { Check } from './engine/check';
import { absent, judged } from './engine/verdicts';
import { mailNameOf, quoted } from './mail/mail-name';
import { MTA_STS_BROKEN, MTA_STS_MISSING } from './mail/rules';
import { examinePolicy, type PolicyFinding } from './mail/sts-policy';

const RULES = [MTA_STS_MISSING, MTA_STS_BROKEN];

function recordFault([record = '', ...others]: string[]): PolicyFinding | undefined {
  if (others.length > 0)
    return { isBroken: true, reason: 'There are several records, so senders use none.' };
  return /;\s*id=[^;\s]/.test(record)
    ? undefined
    : { isBroken: true, reason: 'The record has no id.' };
}

export const mtaSts: Check = {
  key: 'mta-sts',
  name: 'MTA-STS',
  description:
    'Fetches the MTA-STS policy of each name that receives mail, to see that it is valid and covers every mail server.',
  category: 'Risks',
  mode: 'passive',
  watches: ['domain', 'sub_domain'],
  produces: [],
  rules: RULES,
  async run(subject, context) {
    const name = subject.value;
    const mail = await mailNameOf(subject, context);
    if (typeof mail === 'string') return { verdicts: absent(RULES, { evidence: mail }) };
    if (mail.exchanges.length === 0) {
      const evidence = `${name} has ${mail.hasNullMx ? 'a null MX' : 'no MX record'}.`;
      return { verdicts: absent(RULES, { evidence }) };
    }

    const owner = `_mta-sts.${name}`;
    const texts = (await context.outbound.lookup(owner, 'TXT')) ?? [];
    const records = texts.filter((text) => /^v=STSv1\b/i.test(text));
    if (records.length === 0) {
      const evidence = `${name} receives mail at ${mail.exchanges.join(', ')}, and ${owner} has no MTA-STS record.`;
      return { verdicts: judged(RULES, [MTA_STS_MISSING], { evidence }) };
    }

    const shown = quoted(owner, records);
    try {
      const { isBroken, reason, text } =
        recordFault(records) ?? (await examinePolicy(name, mail.exchanges, context));
      const evidence = [reason, shown, text].filter(Boolean).join('\n');
      return { verdicts: judged(RULES, isBroken ? [MTA_STS_BROKEN] : [], { evidence }) };
    } catch (error) {
      if (!hasFailed(error)) throw error;
      return { verdicts: absent(MTA_STS_MISSING, { evidence: shown }), gap: error.message };
    }
  },
};
