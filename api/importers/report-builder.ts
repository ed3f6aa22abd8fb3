import type { SeenHost, SeenPort } from '../features/assets/hosts';
import type { Coverage, Observation } from '../features/risks/observation';
import { FindingList } from './finding-list';
import { MAX_REJECTED, UnreadableFile, type RejectedRow, type ScanReport } from './report';
import { latestOf, storableLine, storableObservation } from './storable';

/** The size limit alone would let a file of tiny records fill the server's memory. */
export const MAX_FINDINGS = 500_000;
const MAX_ASSETS = 1_000_000;

interface HostEntry {
  seenAt: string | null;
  ports: Map<string, SeenPort>;
}

const MAX_CPES = 10;

export function tooMany(limit: number, things: string): UnreadableFile {
  const count = limit.toLocaleString('en');
  return new UnreadableFile(`The file has more than ${count} ${things}. Split it into parts.`);
}

function mergePort(known: SeenPort | undefined, seen: SeenPort): SeenPort {
  const port: SeenPort = { number: seen.number, protocol: seen.protocol, ...known };
  if (seen.service) port.service = storableLine(seen.service);
  if (seen.fingerprint) port.fingerprint = storableLine(seen.fingerprint);
  if (seen.cpes?.length) port.cpes = seen.cpes.slice(0, MAX_CPES).map((cpe) => storableLine(cpe));
  return port;
}

/** Collects what a format reads, merges what repeats, and makes all of it safe to store. */
export class ReportBuilder {
  private records = 0;
  private assets = 0;
  private readonly hosts = new Map<string, HostEntry>();
  private readonly aliases = new Map<string, string | null>();
  private readonly mentioned = new Map<string, Set<number>>();
  private readonly findings = new FindingList();
  private readonly coverage = new Map<string, Coverage>();
  private readonly rejected: RejectedRow[] = [];

  constructor(private readonly format: string) {}

  /** Call it for every raw result, rejected ones included. Returns the record's position. */
  countRecord(): number {
    this.records += 1;
    return this.records;
  }

  /** Counts a record, and rejects it if there is a reason. Without a row, its position stands. */
  take(row: number | undefined, reason?: string): void {
    const position = this.countRecord();
    if (reason) this.reject(row ?? position, reason);
  }

  reject(row: number, reason: string): void {
    this.rejected.push({ row, reason: storableLine(reason) });
    if (this.rejected.length > MAX_REJECTED) {
      this.refuseRejected(`More than ${MAX_REJECTED.toLocaleString('en')} records cannot be read.`);
    }
  }

  addHost({ host, ports, seenAt }: SeenHost): void {
    let entry = this.hosts.get(host);
    if (!entry) {
      entry = { seenAt, ports: new Map() };
      this.hosts.set(host, entry);
      this.countAsset();
    }
    entry.seenAt = latestOf(entry.seenAt, seenAt);
    for (const port of ports) {
      const key = `${port.number}/${port.protocol}`;
      const known = entry.ports.get(key);
      if (!known) this.countAsset();
      entry.ports.set(key, mergePort(known, port));
    }
  }

  addAlias(host: string, seenAt: string | null): void {
    if (!this.aliases.has(host)) this.countAsset();
    this.aliases.set(host, latestOf(this.aliases.get(host) ?? null, seenAt));
  }

  /** For what the file names without showing it to be the company's, or to be there at all. */
  mention(host: string, port?: number): void {
    const ports = this.mentioned.get(host) ?? new Set();
    this.mentioned.set(host, port ? ports.add(port) : ports);
    if (this.mentioned.size > MAX_ASSETS) throw tooMany(MAX_ASSETS, 'hosts and ports');
  }

  addObservation(raw: Observation): void {
    this.findings.add(storableObservation(raw));
    if (this.findings.size > MAX_FINDINGS) throw tooMany(MAX_FINDINGS, 'distinct findings');
  }

  /** When a file covers a host twice, the later scan stands. */
  addCoverage(coverage: Coverage): void {
    const known = this.coverage.get(coverage.host);
    if (known && latestOf(known.scannedAt, coverage.scannedAt) !== coverage.scannedAt) return;
    this.coverage.set(coverage.host, coverage);
  }

  build(): ScanReport {
    if (this.records > 0 && this.rejected.length === this.records) {
      this.refuseRejected('No record in the file can be read.');
    }
    return {
      format: this.format,
      records: this.records,
      hosts: Array.from(this.hosts, ([host, { ports, seenAt }]) => ({
        host,
        ports: [...ports.values()],
        seenAt,
      })),
      aliases: [...this.aliases]
        .filter(([host]) => !this.hosts.has(host))
        .map(([host, seenAt]) => ({ host, ports: [], seenAt })),
      mentioned: Array.from(this.mentioned, ([host, ports]) => ({ host, ports: [...ports] })),
      findings: this.findings,
      coverage: this.rejected.length === 0 ? [...this.coverage.values()] : [],
      rejected: this.rejected,
    };
  }

  private countAsset(): void {
    this.assets += 1;
    if (this.assets > MAX_ASSETS) throw tooMany(MAX_ASSETS, 'hosts and ports');
  }

  private refuseRejected(summary: string): never {
    const examples = this.rejected.slice(0, 3).map(({ row, reason }) => `Row ${row}: ${reason}`);
    throw new UnreadableFile([summary, ...examples].join(' '));
  }
}
