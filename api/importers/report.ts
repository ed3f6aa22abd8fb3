import type { SeenHost } from '../features/assets/hosts';
import type { Finding } from '../features/leaks/findings';
import type { Coverage } from '../features/risks/observation';
import { UndecodableFile } from '../platform/text-files/undecodable';
import type { FindingList } from './finding-list';

export const MAX_IMPORT_BYTES = 200 * 1024 * 1024;
export const MAX_REJECTED = 50_000;

export interface RejectedRow {
  /** Counted from 1: the line of a line-based file, otherwise the record's position. */
  row: number;
  reason: string;
}

/** Everything that one scanner file says. */
export interface ScanReport {
  /** Names the tool, not the encoding, because "the same tool" decides what may be resolved. */
  format: string;
  /** Raw results, before merging, informational and rejected ones included. */
  records: number;
  /** The hosts as the report names them, each once. */
  hosts: SeenHost[];
  /** Other names and addresses that the report ties to those hosts. They become assets too. */
  aliases: SeenHost[];
  /** Named too, but no assets: a look-alike, a port that did not answer, the owner of a TXT record. */
  mentioned: { host: string; ports: number[] }[];
  findings: FindingList;
  /** Empty when the run failed, was cut short, or has rejected rows: then it proves no absence. */
  coverage: Coverage[];
  rejected: RejectedRow[];
  /** Of a leak provider's export. They hold cleartext, and are about anyone. */
  leaks?: Finding[];
}

/** The file as a whole cannot be used. The message names the cause, for the person who sent it. */
export class UnreadableFile extends Error {}

export function unreadable(error: unknown): never {
  throw error instanceof UndecodableFile ? new UnreadableFile(error.message) : error;
}
