import { z } from 'zod';
import { brandObservation } from '../features/brand/observation';
import { MAIL, TYPO_SQUATTING } from '../features/brand/rules';
import { timeIn } from './dates';
import { hostOf } from './endpoint';
import { eachRecord, hasKeys, looseList } from './json-lines';
import type { RecordReader, ScanFormat, TableFormat } from './scan-format';
import { quoted } from './tool-finding';

/** Until 2021 the keys had dashes. */
const entry = z
  .record(z.string(), looseList)
  .transform(
    (values) => (key: string) => (values[key] ?? values[key.replace('_', '-')] ?? []).join(';'),
  );

/** It remembers the original domain, which comes first. */
function entryReader(): RecordReader<(key: string) => string> {
  let original = '';
  return (field, report) => {
    const written = field('domain') || field('domain_name');
    const domain = hostOf(written);
    if (!domain) return `${quoted(written)} is not a domain name.`;
    report.mention(domain);
    if (field('fuzzer').includes('original')) return void (original = domain);
    // "!ServFail" stands where a lookup failed, and an empty name for a domain that takes no mail.
    const answers = (key: string): string[] =>
      field(key)
        .split(';')
        .filter((one) => /^[^!.]/.test(one));
    const records = {
      NS: answers('dns_ns'),
      A: [...answers('dns_a'), ...answers('dns_aaaa')],
      MX: answers('dns_mx'),
    };
    const registeredAt = timeIn(field('whois_created'));
    if (!registeredAt && Object.values(records).flat().length === 0) return undefined;

    const signs = [records.MX.length > 0 && 'mail', field('banner_http') && 'live_site'];
    const facts = {
      domain,
      original,
      registrar: field('whois_registrar'),
      registered_at: registeredAt,
    };
    const output = Object.entries(records)
      .map(([type, values]) => `${type}: ${values.join(', ') || 'none'}`)
      .join('\n');
    for (const rule of [TYPO_SQUATTING, MAIL]) {
      const severity = rule.severityOf((...anyOf) => anyOf.some((sign) => signs.includes(sign)));
      if (severity)
        report.addObservation(brandObservation(rule, facts, { severity, area: domain, output }));
    }
    return undefined;
  };
}

export const dnstwist: ScanFormat = {
  name: 'dnstwist',
  description: 'dnstwist JSON (--format json)',
  recognises: (head) => hasKeys(head, 'fuzzer', 'domain|domain-name'),
  read: (file, report) => eachRecord(entry, entryReader())(file, report),
};

export const dnstwistCsv: TableFormat = {
  name: 'dnstwist',
  description: 'dnstwist CSV (--format csv)',
  required: [['fuzzer'], ['domain', 'domain_name']],
  reader: entryReader,
};
