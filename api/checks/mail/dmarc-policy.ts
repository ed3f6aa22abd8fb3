import type { Rule } from '../engine/verdicts';
import { DMARC_INVALID, DMARC_NOT_ENFORCED } from './rules';

export interface DmarcFinding {
  /** Undefined when the policy is enforced. */
  rule?: Rule;
  reason: string;
}

const POLICIES = ['none', 'quarantine', 'reject'];

export function isDmarcRecord(text: string): boolean {
  return /^\s*v\s*=\s*DMARC1\b/i.test(text);
}

function tagsOf(record: string): Map<string, string> {
  const tags = record.toLowerCase().split(';');
  return new Map(
    tags.map((tag) => {
      const [name = '', ...value] = tag.split('=');
      return [name.trim(), value.join('=').trim()];
    }),
  );
}

/** What the DMARC records at one name do for that name (`p`), or for those under it (`sp`). */
export function judgeDmarc(records: readonly string[], wanted: 'p' | 'sp'): DmarcFinding {
  if (records.length > 1)
    return { rule: DMARC_INVALID, reason: 'There are several records, so receivers use none.' };
  const tags = tagsOf(records[0] ?? '');
  if (tags.get('v') !== 'dmarc1')
    return { rule: DMARC_INVALID, reason: 'No semicolon follows "v=DMARC1".' };
  if (!tags.has('p')) return { rule: DMARC_INVALID, reason: 'The record has no "p" tag.' };
  const unknown = ['p', 'sp'].find((tag) => !POLICIES.includes(tags.get(tag) ?? 'none'));
  if (unknown)
    return { rule: DMARC_INVALID, reason: `"${unknown}" is not none, quarantine or reject.` };

  const tag = tags.has(wanted) ? wanted : 'p';
  const policy = `${tag}=${tags.get(tag)}`;
  if (tags.get(tag) === 'none')
    return { rule: DMARC_NOT_ENFORCED, reason: `"${policy}" lets forged mail be delivered.` };
  const share = tags.get('pct') ?? '';
  if (/^\d+$/.test(share) && Number(share) < 100)
    return {
      rule: DMARC_NOT_ENFORCED,
      reason: `"${policy}" covers only ${share}% of forged mail.`,
    };
  return { reason: `"${policy}" applies to all forged mail.` };
}
