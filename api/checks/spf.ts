import { hasFailed } from '../platform/outbound/failure';
import type { Check } from './engine/check';
import { absent, judged } from './engine/verdicts';
import { mailNameOf, quoted } from './mail/mail-name';
import { SPF_INVALID, SPF_MISSING, SPF_PERMISSIVE } from './mail/rules';
import { auditSpf } from './mail/spf-audit';
import { isSpfRecord } from './mail/spf-terms';

const RULES = [SPF_MISSING, SPF_INVALID, SPF_PERMISSIVE];

export const spf: Check = {
  key: 'spf',
  name: 'SPF',
  description:
    "Follows each mail domain's SPF record as a receiver would, to see that it is valid and keeps strangers out.",
  category: 'Risks',
  mode: 'passive',
  watches: ['domain', 'sub_domain'],
  produces: [],
  rules: RULES,
  async run(subject, context) {
    const { outbound } = context;
    const name = subject.value;
    const mail = await mailNameOf(subject, context);
    if (typeof mail === 'string') return { verdicts: absent(RULES, { evidence: mail }) };

    const records = ((await outbound.lookup(name, 'TXT')) ?? []).filter(isSpfRecord);
    if (records.length === 0) {
      if (!mail.needsPolicy)
        return { verdicts: absent(RULES, { evidence: `${name} is not used for mail.` }) };
      const nullMx = mail.hasNullMx
        ? ' Its null MX says that it receives no mail, but others can still send under its name.'
        : '';
      const evidence = `${name} has no TXT record that starts with "v=spf1".${nullMx}`;
      return { verdicts: judged(RULES, [SPF_MISSING], { evidence }) };
    }

    try {
      const { state, evidence } = await auditSpf(name, (...asked) => outbound.lookup(...asked));
      const found = {
        invalid: [SPF_INVALID],
        permissive: [SPF_PERMISSIVE],
        strict: [],
        undecided: [],
      };
      // Breaking a permissive record does not mend it.
      const isFollowed = state === 'permissive' || state === 'strict';
      const settled = isFollowed ? RULES : [SPF_MISSING, SPF_INVALID];
      return { verdicts: judged(settled, found[state], { evidence }) };
    } catch (error) {
      if (!hasFailed(error)) throw error;
      const evidence = quoted(name, records);
      return { verdicts: absent(SPF_MISSING, { evidence }), gap: error.message };
    }
  },
};
