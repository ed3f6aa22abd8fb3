import { getDomain } from 'tldts';
import type { Check, CheckContext, CheckResult } from './engine/check';
import { judged } from './engine/verdicts';
import { isDmarcRecord, judgeDmarc, type DmarcFinding } from './mail/dmarc-policy';
import { mailNameOf, quoted } from './mail/mail-name';
import { DMARC_INVALID, DMARC_MISSING, DMARC_NOT_ENFORCED } from './mail/rules';
import { isSpfRecord } from './mail/spf-terms';

const RULES = [DMARC_MISSING, DMARC_INVALID, DMARC_NOT_ENFORCED];

async function recordsFor(name: string, { outbound }: CheckContext): Promise<string[]> {
  return ((await outbound.lookup(`_dmarc.${name}`, 'TXT')) ?? []).filter(isDmarcRecord);
}

function resultOf({ rule, reason }: DmarcFinding, ...records: string[]): CheckResult {
  const evidence = [reason, ...records].filter(Boolean).join('\n');
  return { verdicts: judged(RULES, rule ? [rule] : [], { evidence }) };
}

async function inherited(
  name: string,
  parent: string,
  context: CheckContext,
): Promise<CheckResult> {
  const records = await recordsFor(parent, context);
  const shown = quoted(`_dmarc.${parent}`, records);
  const missing = {
    rule: DMARC_MISSING,
    reason: `Neither _dmarc.${name} nor _dmarc.${parent} has a DMARC record.`,
  };
  const [ours, parents] =
    records.length > 0 ? [judgeDmarc(records, 'sp'), judgeDmarc(records, 'p')] : [missing, missing];
  const follows = `${name} has no policy of its own, and follows ${parent}`;
  if (ours.rule && parents.rule && context.isOwnName(parent))
    return resultOf({ reason: `${follows}, where the problem is reported.` }, shown);
  return resultOf({ ...ours, reason: `${follows}. ${ours.reason}` }, shown);
}

export const dmarc: Check = {
  key: 'dmarc',
  name: 'DMARC',
  description:
    'Reads the DMARC policy that each mail domain has or inherits, to see that forged mail is refused.',
  category: 'Risks',
  mode: 'passive',
  watches: ['domain', 'sub_domain'],
  produces: [],
  rules: RULES,
  async run(subject, context) {
    const name = subject.value;
    const mail = await mailNameOf(subject, context);
    if (typeof mail === 'string') return resultOf({ reason: mail });
    const records = await recordsFor(name, context);
    if (records.length > 0)
      return resultOf(judgeDmarc(records, 'p'), quoted(`_dmarc.${name}`, records));

    const parent = getDomain(name, { allowPrivateDomains: true }) ?? name;
    if (parent === name)
      return resultOf({ rule: DMARC_MISSING, reason: `_dmarc.${name} has no DMARC record.` });
    const sends = (text: string): boolean => isSpfRecord(text) && !/^\S+ +-all *$/.test(text);
    if (mail.needsPolicy || (await context.outbound.lookup(name, 'TXT'))?.some(sends))
      return inherited(name, parent, context);
    return resultOf({ reason: `${name} is not used for mail.` });
  },
};
