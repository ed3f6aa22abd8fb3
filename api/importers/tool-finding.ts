import { assetValue, type Port } from '../features/assets/hosts';
import type { RiskTypeKey } from '../features/risk-types/built-in';
import type { Observation } from '../features/risks/observation';
import type { Severity } from '../features/severities/severity';
import { linkToCve } from './cves';
import { defaultSolution } from './default-solutions';
import { portNumberOf } from './endpoint';
import { storableLine } from './storable';

/** What most scanners say of a finding, in whatever words they use. */
export interface ToolFinding extends Pick<
  Observation,
  'host' | 'port' | 'name' | 'severity' | 'cves' | 'seenAt'
> {
  /** The tool's own id for the test. */
  test: string;
  /** Paragraphs, of which any may be empty. */
  description: string[];
  solution: string;
  output: string;
  /** Text with links in it. */
  references?: string;
  areas?: string[];
  details?: Record<string, string>;
  riskType?: RiskTypeKey;
  exchanges?: Observation['evidence']['requests_responses'];
}

const SEVERITY_WORDS: [Severity, RegExp][] = [
  ['critical', /^(critical|crit|urgent)$/i],
  ['high', /^(high|important)$/i],
  ['medium', /^(medium|med|moderate)$/i],
  ['low', /^low$/i],
  ['informational', /^(info|information|informational|none|log)$/i],
];

export function severityNamed(word: string): Severity | undefined {
  return SEVERITY_WORDS.find(([, pattern]) => pattern.test(word))?.[0];
}

export function quoted(text: string): string {
  return `"${storableLine(text, 80)}"`;
}

/** For tools that do not class their findings. The first whose words are in the name counts. */
const TYPES_BY_NAME: [RiskTypeKey, RegExp][] = [
  [
    'weak-credentials',
    /(default|weak|blank|empty|no) (credential|password|login)|anonymous (ftp|login)|brute force login/i,
  ],
  [
    'application-flaw',
    /cross.site|\b(xss|csrf|ssrf|xxe)\b|injection|traversal|file inclusion|redirect/i,
  ],
  ['threat-intelligence', /backdoor|malware|trojan/i],
  ['known-vulnerability', /vulnerabilit|vulnerable|unsupported|end of life|outdated| < \d/i],
  ['information-exposure', /disclosure|leak|listing|browsable|backup/i],
];

export function riskTypeByName({
  name,
  cves,
  severity,
}: Pick<Observation, 'name' | 'cves' | 'severity'>): RiskTypeKey {
  if (cves.length > 0) return 'known-vulnerability';
  if (severity === 'informational') return 'reconnaissance';
  return (
    TYPES_BY_NAME.find(([, words]) => words.test(name.slice(0, 255)))?.[0] ?? 'misconfiguration'
  );
}

/** Null for port 0 and for ICMP, which stand for the host as a whole. Undefined for what is no port. */
export function portNamed(written: string, protocol: string): Port | null | undefined {
  // Data tools save the whole numbers of a column with gaps as 443.0.
  const number = written.replace(/\.0$/, '');
  const name = protocol.toLowerCase() || 'tcp';
  if (/^(|0|general|package)$/i.test(number)) return null;
  const port = portNumberOf(number);
  if (!port) return undefined;
  return name === 'tcp' || name === 'udp' || name === 'sctp'
    ? { number: port, protocol: name }
    : null;
}

export function observationOf(tool: string, finding: ToolFinding): Observation {
  const { host, port, name, severity, cves, seenAt, test, solution } = finding;
  const riskType = finding.riskType ?? riskTypeByName(finding);
  const links = finding.references?.match(/https?:\/\/[^\s<>"]*[^\s<>",.]/g) ?? [];
  return {
    ...{ host, port, name, severity, cves, seenAt, riskType },
    rule: `${tool}:${test}`,
    checkName: test,
    writeUp: {
      description:
        [...new Set(finding.description)].filter(Boolean).join('\n\n') ||
        'The scanner gives no description.',
      solution: /^(n\/a)?$/i.test(solution) ? defaultSolution(riskType) : solution,
      affected_areas: finding.areas?.length ? finding.areas : [assetValue(host, port)],
      external_links: [...links, ...cves.slice(0, 10).map(linkToCve)],
      additional_information: Object.entries(finding.details ?? {}).map(([label, value]) => ({
        label,
        value,
      })),
    },
    evidence: { module_output: finding.output, requests_responses: finding.exchanges ?? [] },
  };
}
