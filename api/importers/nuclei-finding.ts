import type { RiskTypeKey } from '../features/risk-types/built-in';
import type { Evidence, Observation, WriteUp } from '../features/risks/observation';
import type { Severity } from '../features/severities/severity';
import { cvesIn, linkToCve } from './cves';
import { defaultSolution } from './default-solutions';
import type { NucleiResult } from './nuclei-result';

type Sighting = Pick<Observation, 'host' | 'port' | 'severity' | 'seenAt'>;

/** The first type that has one of the template's tags wins. */
const TAGS_BY_RISK_TYPE: [RiskTypeKey, RegExp][] = [
  ['weak-credentials', /^(default-logins?|default-password|weak-password|anonymous)$/],
  [
    'application-flaw',
    /^(xss|sqli|rce|lfi|rfi|ssrf|ssti|xxe|crlf|csrf|idor|redirect|traversal|injection|deserialization|auth-bypass|file-?upload)$/,
  ],
  ['threat-intelligence', /^(malware|backdoor|webshell|c2|phishing|defacement)$/],
  [
    'information-exposure',
    /^(exposures?|disclosure|leak|tokens?|secrets?|backups?|logs?|listing)$/,
  ],
  ['exposed-service', /^(panel|unauth)$/],
  ['misconfiguration', /^(misconfig|misconfiguration|takeover|cors|debug)$/],
  ['known-vulnerability', /^(cve|cnvd|edb|kev|eol)$/],
];

function riskTypeOf(result: NucleiResult, cves: string[], severity: Severity): RiskTypeKey {
  if (cves.length > 0) return 'known-vulnerability';
  const tags = result.info.tags.map((tag) => tag.toLowerCase());
  const tagged = TAGS_BY_RISK_TYPE.find(([, pattern]) => tags.some((tag) => pattern.test(tag)));
  return tagged?.[0] ?? (severity === 'informational' ? 'reconnaissance' : 'misconfiguration');
}

function detailsOf({ info, templateId }: NucleiResult): WriteUp['additional_information'] {
  const { classification } = info;
  const details = {
    Template: templateId,
    'CVSS score': classification?.['cvss-score'],
    'CVSS vector': classification?.['cvss-metrics'],
    CWE: classification?.['cwe-id'].join(', ').toUpperCase(),
    'EPSS score': classification?.['epss-score'],
    'EPSS percentile': classification?.['epss-percentile'],
    CPE: classification?.cpe,
    Tags: info.tags.join(', '),
  };
  return Object.entries(details).flatMap(([label, value]) => (value ? [{ label, value }] : []));
}

function writeUpOf(result: NucleiResult, cves: string[], riskType: RiskTypeKey): WriteUp {
  const { info } = result;
  const description =
    info.description || `Nuclei's template "${result.templateId}" matched. It has no description.`;
  const references = info.reference.length > 0 ? info.reference : cves.map(linkToCve);
  return {
    description: info.impact ? `${description}\n\n${info.impact}` : description,
    solution: info.remediation || defaultSolution(riskType),
    affected_areas: result.matchedAt ? [result.matchedAt] : [],
    external_links: result.templateUrl ? [...references, result.templateUrl] : references,
    additional_information: detailsOf(result),
  };
}

function evidenceOf(result: NucleiResult, host: string): Evidence {
  const { request, response, matcherName } = result;
  const lines = [
    `Matched ${matcherName ? `"${matcherName}" ` : ''}at ${result.matchedAt || host}`,
    result.ip && `Address: ${result.ip}`,
    ...result.extracted.map((value) => `Extracted: ${value}`),
    // The command repeats the request, and would crowd out the other matchers.
    !request && !matcherName && result.curlCommand && `Reproduce: ${result.curlCommand}`,
  ];
  return {
    module_output: lines.filter(Boolean).join('\n'),
    requests_responses: request || response ? [{ request, response }] : [],
  };
}

export function nucleiFinding(result: NucleiResult, sighting: Sighting): Observation {
  const classified = result.info.classification?.['cve-id'] ?? [];
  const cves = cvesIn([...classified, result.templateId].join(' '));
  const riskType = riskTypeOf(result, cves, sighting.severity);
  return {
    ...sighting,
    rule: `nuclei:${result.templateId}`,
    cves,
    name: result.info.name || result.templateId,
    riskType,
    checkName: result.templateId,
    writeUp: writeUpOf(result, cves, riskType),
    evidence: evidenceOf(result, sighting.host),
  };
}
