import { hostAndPort } from '../api/features/assets/hosts';
import type { Sheet } from '../api/importers/sheets/read-sheet';

function namedIn(sheet: Sheet): Record<'hosts' | 'ports' | 'cves', string[]> {
  if (sheet.kind === 'domains' || sheet.kind === 'suppliers')
    return { hosts: sheet.rows.toArray().map(({ domain }) => domain), ports: [], cves: [] };
  const risks = sheet.kind === 'risks' ? sheet.rows.toArray() : [];
  return {
    hosts: risks.flatMap(({ host }) => host ?? []),
    ports: risks.flatMap(({ host, port }) => (host && port ? hostAndPort(host, port.number) : [])),
    cves: risks.flatMap(({ cves }) => cves),
  };
}

/** The same for one list however it was saved, so `rows` has neither line numbers nor headings. */
export function inspectSheet(sheet: Sheet): object {
  const { kind, records, rejected } = sheet;
  const named = Object.entries(namedIn(sheet)).map(([key, values]): [string, string[]] => [
    key,
    [...new Set(values)],
  ]);
  const rows = sheet.rows.toArray().map((row) => ({ ...row, row: undefined }));
  return { format: 'spreadsheet', kind, records, ...Object.fromEntries(named), rejected, rows };
}
