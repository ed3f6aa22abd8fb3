import { assetValue } from '../features/assets/hosts';
import type { Observation } from '../features/risks/observation';
import { severityOfCvss } from '../features/severities/severity';
import { cvesIn, linkToCve } from './cves';
import { elemOf, type NmapPlace, type NmapService } from './nmap-host';
import { childrenOf, type XmlElement } from './xml-elements';

interface Advisory {
  id: string;
  /** 0 when it has no score. */
  cvss: number;
  isExploit: boolean;
}

interface VersionMatch {
  /** A CPE, or the product and its version in words. */
  software: string;
  advisories: Advisory[];
}

const MAX_CVE_LINKS = 10;

function scoreOf(text: string | undefined): number {
  const score = Number(text);
  return score >= 0 && score <= 10 ? score : 0;
}

function matchesInTables(script: XmlElement): VersionMatch[] {
  return childrenOf(script, 'table').map((product) => ({
    software: product.attributes.key ?? '',
    advisories: childrenOf(product, 'table').map((entry) => ({
      id: elemOf(entry, 'id'),
      cvss: scoreOf(elemOf(entry, 'cvss')),
      isExploit: elemOf(entry, 'is_exploit') === 'true',
    })),
  }));
}

/** Early versions of the script wrote only text: a heading a product, then a line an advisory. */
function matchesInText(output: string): VersionMatch[] {
  const matches: VersionMatch[] = [];
  for (const line of output.split('\n').map((text) => text.trim())) {
    const [id = '', score] = line.split(/\s+/, 2);
    if (line.endsWith(':')) {
      matches.push({ software: line.slice(0, -1), advisories: [] });
    } else if (line.includes('://') || id.startsWith('CVE-')) {
      const isExploit = line.includes('*EXPLOIT*');
      matches.at(-1)?.advisories.push({ id, cvss: scoreOf(score), isExploit });
    }
  }
  return matches;
}

/** Without the version, so that an upgrade that leaves flaws behind is still the same risk. */
function productOf(software: string, service: NmapService): { id: string; name: string } {
  const [, vendor, product] = /^cpe:(?:\/|2\.3:)[aoh]:([^:]*):([^:]+)/.exec(software) ?? [];
  if (!product) {
    const name = service.product || software.replace(/\s\d.*/s, '');
    return { id: name.toLowerCase().replace(/\s+/g, '-'), name };
  }
  // A service's first CPE is the product that Nmap names. The others run beside or beneath it.
  const isMain = service.product !== '' && service.cpes[0]?.includes(`:${vendor}:${product}`);
  const words = vendor === product ? product : `${vendor} ${product}`;
  return {
    id: `${vendor}:${product}`.toLowerCase(),
    name: isMain ? service.product : words.replaceAll('_', ' '),
  };
}

function lineOf({ id, cvss, isExploit }: Advisory): string {
  return [id, cvss > 0 && `CVSS ${cvss.toFixed(1)}`, isExploit && 'exploit']
    .filter(Boolean)
    .join('  ');
}

function findingOf(match: VersionMatch, service: NmapService, place: NmapPlace): Observation {
  const product = productOf(match.software, service);
  const advisories = match.advisories.toSorted((first, second) => second.cvss - first.cvss);
  const cves = cvesIn(advisories.map(({ id }) => id).join(' '));
  // Exploit listings carry scores of their own, often above that of the flaw they use.
  const worst = advisories.find(({ id }) => id.startsWith('CVE-')) ?? advisories[0];
  const score = worst?.cvss ?? 0;
  return {
    ...place,
    rule: `nmap:vulners:${product.id}`,
    cves,
    confirmedCves: [],
    name: `Known vulnerabilities in ${product.name}`,
    severity: score > 0 ? severityOfCvss(score) : 'medium',
    riskType: 'known-vulnerability',
    checkName: 'vulners',
    writeUp: {
      description:
        `The version of ${product.name} that this service announces has published ` +
        'vulnerabilities. Only the version was matched; no flaw was tested. It can be a false ' +
        'alarm where a distribution has back-ported the fixes without changing the version.',
      solution:
        `Update ${product.name} to a current, supported release. If it comes from a ` +
        "distribution's package, first look the CVEs up in that distribution's security tracker.",
      affected_areas: [assetValue(place.host, place.port)],
      external_links: cves.slice(0, MAX_CVE_LINKS).map(linkToCve),
      additional_information: [
        { label: 'Matched software', value: match.software },
        { label: 'Highest CVSS score', value: score > 0 ? score.toFixed(1) : 'Not scored' },
      ],
      exploit_available: advisories.some(({ isExploit }) => isExploit),
    },
    evidence: {
      module_output: [`${match.software}:`, ...advisories.map(lineOf)].join('\n'),
      requests_responses: [],
    },
  };
}

/** One finding a product, because a version match is one thing to check and one thing to fix. */
export function vulnersFindings(
  script: XmlElement,
  service: NmapService,
  place: NmapPlace,
): Observation[] {
  const hasAdvisories = (match: VersionMatch): boolean => match.advisories.length > 0;
  const tabled = matchesInTables(script).filter(hasAdvisories);
  const matches = tabled.length > 0 ? tabled : matchesInText(script.attributes.output ?? '');
  return matches.filter(hasAdvisories).map((match) => findingOf(match, service, place));
}
