import { stripVTControlCharacters } from 'node:util';
import { z } from 'zod';
import { registrableDomainOf } from '../features/scope/domain-input';
import type { TextFile } from '../platform/text-files/text-file';
import { timeIn } from './dates';
import { hostOf } from './endpoint';
import { addName } from './host-list';
import { eachRecord, hasKeys, looseText } from './json-lines';
import { hasLeakKeys } from './leaks/columns';
import type { ReportBuilder } from './report-builder';
import type { ScanFormat } from './scan-format';
import { readLines } from './text-lines';

const result = z.object({
  name: looseText,
  Timestamp: looseText,
  addresses: z.array(z.object({ ip: looseText })).catch([]),
});

export const amass: ScanFormat = {
  name: 'amass',
  description: 'Amass JSON lines (-json)',
  recognises: (head) =>
    hasKeys(head, 'name', 'domain', 'addresses', 'tag|sources?') &&
    !hasKeys(head, 'email') &&
    !hasLeakKeys(head),
  read: eachRecord(result, ({ name, addresses, Timestamp: time }, report) =>
    addName(
      name,
      addresses.map(({ ip }) => ip),
      timeIn(time),
      report,
    ),
  ),
};

/** `www.example.com (FQDN) --> a_record --> 192.0.2.1 (IPAddress)` */
const RELATION = /^(\S{1,255}) \((\w+)\) --> (\w+) --> (.{1,255}) \(\w+\)\s*$/m;

/** Amass also resolves the providers that the target's names point at. Those are not the target's. */
async function ownDomainsIn(file: TextFile): Promise<Set<string | null>> {
  const [subjects, pointedAt] = [new Set<string | null>(), new Set<string | null>()];
  // It asks for name and mail servers only within its scope, where two domains may point at each other.
  const delegated = new Set<string | null>();
  for await (const { text } of readLines(file)) {
    const [, from = '', type, relation = '', to = ''] = RELATION.exec(text) ?? [];
    if (type !== 'FQDN') continue;
    const [own, other] = [registrableDomainOf(from), registrableDomainOf(to)];
    subjects.add(own);
    if (/^(ns|mx)_record$/.test(relation)) delegated.add(own);
    if (/^(cname|ns|mx|srv|ptr)_record$/.test(relation) && other !== own) pointedAt.add(other);
  }
  return new Set(
    [...subjects].filter(
      (domain) => (delegated.has(domain) || !pointedAt.has(domain)) && !domain?.endsWith('.arpa'),
    ),
  );
}

async function readRelations(file: TextFile, report: ReportBuilder): Promise<void> {
  const own = await ownDomainsIn(file);
  for await (const { row, text } of readLines(file)) {
    if (/^The enumeration has finished/.test(text)) continue;
    const [, from = '', type, relation = '', to = ''] = RELATION.exec(text) ?? [];
    report.take(row, type ? undefined : 'It is not a relation between two things.');
    if (type !== 'FQDN') continue;
    for (const name of [from, to].filter((one) => hostOf(one) && own.has(registrableDomainOf(one))))
      addName(name, /^(a|aaaa)_record$/.test(relation) ? [to] : [], null, report);
  }
}

export const amassText: ScanFormat = {
  name: 'amass',
  description: 'Amass 4 text (-o)',
  recognises: (head) => RELATION.test(stripVTControlCharacters(head.slice(0, 1000))),
  read: readRelations,
};
