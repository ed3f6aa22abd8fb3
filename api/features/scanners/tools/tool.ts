import { readScanFile } from '../../../importers/read-file';
import { UnreadableFile, type ScanReport } from '../../../importers/report';
import type { Outbound } from '../../../platform/outbound/outbound';
import type { Settings } from '../../../platform/settings/settings';
import type { SeenPort } from '../../assets/hosts';
import type { Evidence, Observation } from '../../risks/observation';

/** A scan that proves nothing. The message is for the people whose asset it is. */
export class ScanFailure extends Error {}

/** A risk that this scanner found on the target before. */
export interface Suspect {
  fingerprint: string;
  checkName: string;
  port: number;
}

export interface Aim {
  /** The asset's value: an address, or a site's origin. */
  value: string;
  /** Resolved, and checked against the destination policy and scope. */
  address: string;
  /** The address's ports that were marked as someone else's. */
  excludedPorts: readonly number[];
  suspects: readonly Suspect[];
  /** Nothing but the suspects is to be tested. */
  isRetest: boolean;
}

export interface ToolContext {
  outbound: Outbound;
  settings: Settings;
  /** Removed afterwards. */
  folder: string;
  /** Runs the scanner to a good end, and gives the file that holds its standard output. */
  run: (args: string[], onLine?: (line: string) => void) => Promise<string>;
  onProgress: (percent: number) => void;
}

export interface ToolResult {
  /** Open ports. Only one that a probe identified has a service. */
  ports: SeenPort[];
  /** Whether the scan shows that a port is no longer open. */
  isClosed?: (port: number) => boolean;
  observations: Observation[];
  /** By fingerprint, what proves that a suspect is gone. Any other stays as it is. */
  absent: Map<string, Evidence>;
}

export type Tool = (aim: Aim, context: ToolContext) => Promise<ToolResult>;

/** Stricter than an import: one record that cannot be read puts the whole run in doubt. */
export async function readOutput(path: string, format: string): Promise<ScanReport> {
  const report = await readScanFile(path);
  if (report.format !== format)
    throw new UnreadableFile(`It is in the format of ${report.format}.`);
  const [rejected] = report.rejected;
  if (rejected) throw new UnreadableFile(`Row ${rejected.row}: ${rejected.reason}`);
  return report;
}

export function proofOf(text: string): Evidence {
  return { module_output: text, requests_responses: [] };
}
