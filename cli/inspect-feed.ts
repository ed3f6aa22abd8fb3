import type { Feed } from '../api/feeds/read-feed';
import type { RejectedRow } from '../api/importers/report';

export interface FeedInspection {
  format: string;
  records: number;
  /** How many of each type, such as `breach` or `technique`. */
  entries: Record<string, number>;
  /** Those that its indicators name. */
  hosts: string[];
  ports: string[];
  cves: string[];
  rejected: RejectedRow[];
}

export async function inspectFeed({ format, rows }: Feed): Promise<FeedInspection> {
  const entries: FeedInspection['entries'] = {};
  const rejected: RejectedRow[] = [];
  const [hosts, ports, cves] = [new Set<string>(), new Set<string>(), new Set<string>()];
  let records = 0;
  for await (const row of rows) {
    records += 1;
    if ('reason' in row) rejected.push(row);
    if ('reason' in row || !row.entry) continue;
    const { entry } = row;
    entries[entry.type] = (entries[entry.type] ?? 0) + 1;
    if ('cve' in entry) cves.add(entry.cve);
    if (entry.type !== 'indicator') continue;
    if (entry.host) hosts.add(entry.host);
    if (entry.kind === 'ip:port') ports.add(entry.value);
  }
  return {
    format,
    records,
    entries,
    hosts: [...hosts],
    ports: [...ports],
    cves: [...cves],
    rejected,
  };
}
