import { createHash } from 'node:crypto';
import { assetValue, type Port } from '../assets/hosts';
import type { Finder } from '../free-licence/finders';
import type { RiskTypeKey } from '../risk-types/built-in';
import type { Severity } from '../severities/severity';

/** What a reader is told about a risk. After the first sighting only people change it. */
export interface WriteUp {
  description: string;
  solution: string;
  /** The URLs or endpoints where it was seen. */
  affected_areas: string[];
  /** http(s) links only. */
  external_links: string[];
  additional_information: { label: string; value: string }[];
  unique_name?: string;
  category?: string;
  exploit_available?: boolean;
  source?: string;
  data?: string;
  researcher_comment?: string;
}

/** What a tool saw, in its own words. Only tools change it. */
export interface Evidence {
  module_output: string;
  requests_responses: { request: string; response: string }[];
}

export const BLANK_WRITE_UP: WriteUp = {
  description: '',
  solution: '',
  affected_areas: [],
  external_links: [],
  additional_information: [],
};
export const NO_EVIDENCE: Evidence = { module_output: '', requests_responses: [] };

/** The person whom a finding is about. */
export interface Concerned {
  uuid: string;
  /** It was found on a VIP's personal address or search term. */
  isGuarded: boolean;
}

/** One sighting of one problem, as a check, a source or an importer reports it. */
export interface Observation {
  /** As `normaliseHost` returns it. For what is no asset, its subject: an email address, a term. */
  host: string;
  port: Port | null;
  /** The tool's own stable id for the problem, prefixed with the tool: `nuclei:git-config`. */
  rule: string;
  /** Upper case, and only those reported as present. */
  cves: string[];
  /** All of `cves` unless given. The others are only possible. */
  confirmedCves?: string[];
  /** It stands for a product on a host, and its CVEs follow the version and the feeds. */
  isVersionMatch?: boolean;
  /** At most 255 characters, and the same on every host: risks are grouped by it. */
  name: string;
  severity: Severity;
  riskType: RiskTypeKey;
  /** The template, script or test that found it. */
  checkName: string;
  /** `Vulnerability Check` unless given. */
  checkType?: 'Vulnerability Check' | 'OSINT Check' | 'Brand Check' | 'Dark Web Check';
  /** `Vulnerability` unless given. */
  kind?:
    | 'Company Domain'
    | 'Logo Search'
    | 'Intelligence'
    | 'Leaked Credential'
    | 'Dark Web Search Result'
    | 'News Article';
  person?: Concerned | null;
  /** The check or plugin, where that is not the same for its whole origin. */
  foundBy?: Finder;
  /** For a fresh stealer log. Of a CVE, the ledger works it out. */
  exploited?: boolean;
  /** Too uncertain to publish before a person approves it. */
  needsReview?: boolean;
  /** Its severity follows its evidence, so a later sighting can raise it. */
  canWorsen?: boolean;
  /** Null when the source does not say. */
  seenAt: string | null;
  writeUp: WriteUp;
  evidence: Evidence;
}

/** What a successful run tested on one host: the only place where silence means "absent". */
export interface Coverage {
  host: string;
  scannedAt: string | null;
  /** The tested ranges, ends included. Null when the tool tests whatever the host serves. */
  ports: { protocol: Port['protocol']; from: number; to: number }[] | null;
  /** On a port that is still open, only the checks named here are known to have run. */
  openPorts: (Port & { checkNames: string[] })[];
  /** Given when the report leaves out the other severities. */
  severities?: Severity[];
}

const FINGERPRINT_VERSION = 'v1';

/**
 * A risk's identity within its company: subject and rule, never prose. A finding that names
 * exactly one CVE is that CVE, so that two tools' reports of it merge.
 */
export function fingerprintOf({
  host,
  port,
  rule,
  cves,
  isVersionMatch,
}: Pick<Observation, 'host' | 'port' | 'rule' | 'cves' | 'isVersionMatch'>): string {
  const isOneCve = cves.length === 1 && !isVersionMatch;
  const identity = JSON.stringify([assetValue(host, port), isOneCve ? cves[0] : rule]);
  return `${FINGERPRINT_VERSION}:${createHash('sha256').update(identity).digest('base64url')}`;
}

export function covers(coverage: Coverage, port: Port | null, checkName: string): boolean {
  if (coverage.ports === null) return true;
  if (port === null) return false;
  const open = coverage.openPorts.find(
    ({ number, protocol }) => number === port.number && protocol === port.protocol,
  );
  if (open) return open.checkNames.includes(checkName);
  return coverage.ports.some(
    ({ protocol, from, to }) =>
      protocol === port.protocol && from <= port.number && port.number <= to,
  );
}
