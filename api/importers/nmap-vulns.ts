import { assetValue } from '../features/assets/hosts';
import type { Observation } from '../features/risks/observation';
import { SEVERITIES, severityOfCvss, type Severity } from '../features/severities/severity';
import { cvesIn } from './cves';
import { defaultSolution } from './default-solutions';
import { elemOf, type NmapPlace } from './nmap-host';
import { childrenOf, type XmlElement } from './xml-elements';

/** One flaw that a script tested for, as NSE's `vulns` library reports it. */
interface TestedFlaw {
  title: string;
  state: string;
  /** What follows the state, trimmed. */
  lines: string[];
}

const PRESENT = /^(LIKELY )?VULNERABLE/;
const ABOVE_DESCRIPTION = /^(IDs|Risk factor):/;
const BELOW_DESCRIPTION =
  /^(Disclosure date|Check results|Exploit results|Extra information|References):/;

/** The text is preferred to the tables: every version writes it, and only it has the risk factor. */
function flawsInText(output: string): TestedFlaw[] {
  const lines = output.split('\n').map((line) => line.trim());
  const flaws: TestedFlaw[] = [];
  lines.forEach((line, index) => {
    const isTitle = lines[index + 1]?.startsWith('State: ');
    if (line.startsWith('State: ')) {
      flaws.push({ title: lines[index - 1] ?? '', state: line.slice('State: '.length), lines: [] });
    } else if (!isTitle && line !== 'NOT VULNERABLE:') {
      flaws.at(-1)?.lines.push(line);
    }
  });
  return flaws;
}

function listOf(flaw: XmlElement, key: string): string[] {
  const list = childrenOf(flaw, 'table').find(({ attributes }) => attributes.key === key);
  return childrenOf(list, 'elem').map((elem) => elem.text.trim());
}

/** With the `vulns.short` argument the text is a single line, and the tables are all there is. */
function flawsInTables(script: XmlElement): TestedFlaw[] {
  return childrenOf(script, 'table').map((flaw) => ({
    title: elemOf(flaw, 'title'),
    state: elemOf(flaw, 'state'),
    lines: [
      `IDs: ${listOf(flaw, 'ids').join(' ')}`,
      ...listOf(flaw, 'scores').map((score) => `Risk factor: CVSS: ${score}`),
      ...listOf(flaw, 'description'),
      'References:',
      ...listOf(flaw, 'refs'),
    ],
  }));
}

function fieldOf({ lines }: TestedFlaw, label: string): string {
  const line = lines.find((candidate) => candidate.startsWith(`${label}:`));
  return line?.slice(label.length + 1).trim() ?? '';
}

function severityOf(riskFactor: string): Severity {
  const score = /CVSS\w{0,4}: (\d+(?:\.\d+)?)/.exec(riskFactor)?.[1];
  if (score) return severityOfCvss(Number(score));
  return SEVERITIES.find((word) => riskFactor.toLowerCase().startsWith(word)) ?? 'medium';
}

function descriptionOf({ title, state, lines }: TestedFlaw): string {
  const end = lines.findIndex((line) => BELOW_DESCRIPTION.test(line));
  const above = end === -1 ? lines : lines.slice(0, end);
  const prose = above.filter((line) => !ABOVE_DESCRIPTION.test(line)).join(' ');
  const description = prose.replace(/\s+/g, ' ').trim() || title;
  return state.startsWith('LIKELY')
    ? `${description}\n\nNmap found this likely, but could not confirm it.`
    : description;
}

function findingOf(flaw: TestedFlaw, scriptId: string, place: NmapPlace): Observation {
  const links = flaw.lines.filter((line) => /^https?:\/\//.test(line));
  const declared = cvesIn(fieldOf(flaw, 'IDs').replace(/CVE:(?=\d)/g, 'CVE-'));
  // Some scripts, Heartbleed's among them, name their CVE only in a reference.
  const cves = declared.length > 0 ? declared : cvesIn([flaw.title, ...links].join(' '));
  const riskFactor = fieldOf(flaw, 'Risk factor');
  return {
    ...place,
    rule: `nmap:${scriptId}`,
    cves,
    ...(flaw.state.includes('LIKELY') && { confirmedCves: [] }),
    name: flaw.title || scriptId,
    severity: severityOf(riskFactor),
    riskType: 'known-vulnerability',
    checkName: scriptId,
    writeUp: {
      description: descriptionOf(flaw),
      solution: defaultSolution('known-vulnerability'),
      affected_areas: [assetValue(place.host, place.port)],
      external_links: links,
      additional_information: [
        { label: 'Script', value: scriptId },
        { label: 'Risk factor', value: riskFactor || 'Not rated by the script' },
        { label: 'Disclosure date', value: fieldOf(flaw, 'Disclosure date') },
      ],
      exploit_available: flaw.state.includes('Exploitable'),
    },
    evidence: {
      module_output: [flaw.title, `State: ${flaw.state}`, ...flaw.lines].join('\n').trim(),
      requests_responses: [],
    },
  };
}

/** A flaw that was tested for and found absent, or could not be tested, is no finding. */
export function vulnsFindings(script: XmlElement, place: NmapPlace): Observation[] {
  const { id = 'script', output = '' } = script.attributes;
  const written = flawsInText(output);
  const flaws = written.length > 0 ? written : flawsInTables(script);
  return flaws.filter(({ state }) => PRESENT.test(state)).map((flaw) => findingOf(flaw, id, place));
}
