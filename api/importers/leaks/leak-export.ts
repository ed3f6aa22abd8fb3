import { breachKeyOf } from '../../features/leaks/breaches';
import { PLAIN_LISTS, type Finding } from '../../features/leaks/findings';
import { readJsonMembers } from '../../feeds/json-members';
import type { TextFile } from '../../platform/text-files/text-file';
import { FindingList } from '../finding-list';
import { readJsonRecords, startsAsJson } from '../json-records';
import { UnreadableFile, type RejectedRow, type ScanReport } from '../report';
import { latestOf } from '../storable';
import { hasLeakKeys } from './columns';
import { csvHeaderIn, csvRows, type Row } from './csv-rows';
import { cellsOf, findingsOf } from './rows';

export const LEAK_EXPORT = {
  name: 'leak-export',
  description:
    "a leak provider's CSV or JSON export, with an email column and a password, hash or breach column",
};

/** All of a file is held in memory, so that the rows of one log can be joined. */
const MAX_RECORDS = 500_000;

/** An object that holds the records in a list, as most providers' replies do. Empty lists may come first. */
const WRAPPER =
  /^\{(?:[^[]|\[\s*\]){0,2000}?"(entries|records|results?|data|items|rows)"\s*:\s*\[/i;

async function* jsonRows(file: TextFile): AsyncGenerator<Row> {
  const [, wrapper] = WRAPPER.exec(file.head) ?? [];
  for await (const record of wrapper ? readJsonMembers(file, wrapper) : readJsonRecords(file)) {
    const cells = 'value' in record ? cellsOf(record.value) : undefined;
    if (cells) yield { row: record.row, cells };
    else yield 'reason' in record ? record : { row: record.row, reason: 'It is not an object.' };
  }
}

function rowsOf(file: TextFile): AsyncGenerator<Row> | undefined {
  if (startsAsJson(file.head)) return hasLeakKeys(file.head) ? jsonRows(file) : undefined;
  const header = csvHeaderIn(file.head);
  return header && csvRows(file, header);
}

/** Rows of one address in one breach, or of one log, are one finding wherever they are in the file. */
function absorb(findings: Map<string, Finding>, finding: Finding): void {
  const key =
    finding.type === 'credential'
      ? `${finding.email} ${breachKeyOf(finding.breach)}`
      : `${finding.type} ${finding.id} ${finding.term ?? ''}`;
  const known = findings.get(key);
  if (!known) return void findings.set(key, structuredClone(finding));
  known.date = latestOf(known.date, finding.date);
  if (known.type === 'credential' && finding.type === 'credential') {
    known.azure ||= finding.azure;
    for (const list of [...PLAIN_LISTS, 'passwords', 'hashes'] as const)
      (known.lists[list] ??= []).push(...(finding.lists[list] ?? []));
  } else if (known.type === 'stealer_log' && finding.type === 'stealer_log') {
    for (const login of finding.logins) known.logins.push(login);
    if (known.files.length === 0) known.files = finding.files;
  } else if (
    known.type === 'match' &&
    finding.type === 'match' &&
    known.sample !== finding.sample
  ) {
    known.sample += `\n${finding.sample}`;
  }
}

/** Undefined for a file that is no such export. The report's `leaks` hold cleartext. */
export async function readLeakExport(file: TextFile): Promise<ScanReport | undefined> {
  const rows = rowsOf(file);
  if (!rows) return undefined;
  const findings = new Map<string, Finding>();
  const rejected: RejectedRow[] = [];
  let records = 0;
  for await (const one of rows) {
    records += 1;
    if (records > MAX_RECORDS)
      throw new UnreadableFile(
        `The export has more than ${MAX_RECORDS.toLocaleString('en')} rows. Split it.`,
      );
    const found = 'cells' in one ? findingsOf(one.cells) : one.reason;
    if (typeof found === 'string') rejected.push({ row: one.row, reason: found });
    else for (const finding of found) absorb(findings, finding);
  }
  const [first] = rejected;
  if (first && findings.size === 0)
    throw new UnreadableFile(`None of its rows can be used. Row ${first.row}: ${first.reason}`);
  const nothingScanned = {
    hosts: [],
    aliases: [],
    mentioned: [],
    findings: new FindingList(),
    coverage: [],
  };
  return {
    ...nothingScanned,
    format: LEAK_EXPORT.name,
    records,
    rejected,
    leaks: [...findings.values()],
  };
}
