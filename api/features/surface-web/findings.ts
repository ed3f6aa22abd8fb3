import { addDays, dayOf, now } from '../../platform/time';
import { NO_EVIDENCE, type Observation } from '../risks/observation';
import type { Severity } from '../severities/severity';
import type { Name } from './names';
import type { Mention } from './tables';

export interface Finding {
  mention: Mention;
  observation: Observation;
}

const INCIDENT_WORDS =
  /\b(breach|ransomware|hack(s|ed|ers?|ing)?\b|leak|phishing|malware|cyber[- ]?attack|extort|stolen|compromis|vulnerab|data theft)/i;
const FRESH_DAYS = 90;

function basisOf(
  mention: Mention,
  { person }: Name,
  rule: string,
): Pick<
  Observation,
  'port' | 'rule' | 'cves' | 'checkName' | 'checkType' | 'seenAt' | 'person' | 'evidence'
> {
  return {
    port: null,
    // A VIP's find is a risk of its own, even where the company was named too.
    rule: person ? `${rule}:${person.uuid}` : rule,
    cves: [],
    checkName: 'Surface Web Intelligence',
    checkType: 'OSINT Check',
    seenAt: null,
    person,
    evidence: { ...NO_EVIDENCE, module_output: `${mention.title}\n\n${mention.excerpt}` },
  };
}

function factsOf(mention: Mention, publisher: string): { label: string; value: string }[] {
  return [
    { label: publisher, value: mention.publisher },
    { label: 'Published', value: dayOf(mention.published_at) },
    { label: 'Matched', value: mention.matched },
  ];
}

export function newsFinding(mention: Mention & { url: string }, name: Name): Finding {
  const isIncident = INCIDENT_WORDS.test(`${mention.title} ${mention.excerpt}`);
  return {
    mention,
    observation: {
      ...basisOf(mention, name, 'news'),
      host: mention.url,
      kind: 'News Article',
      name: isIncident ? 'Named in a security story' : 'Named in the news',
      severity: isIncident ? 'low' : 'informational',
      riskType: 'news-mention',
      writeUp: {
        description: `"${mention.title}" names ${mention.matched}. Only the words were matched, so it may be about someone else of that name.`,
        solution:
          'Read the article. If it reports an incident that you did not know of, investigate it and prepare an answer. Otherwise resolve this risk.',
        affected_areas: [],
        external_links: [mention.url],
        additional_information: factsOf(mention, 'Source'),
      },
    },
  };
}

/** Staff cannot review what is private to a VIP, so a namesake of theirs must not weigh much. */
function leakSiteSeverity({ published_at: at }: Mention, { person }: Name): Severity {
  if (person) return 'low';
  return at > addDays(now(), -FRESH_DAYS) ? 'critical' : 'medium';
}

/** A post that gives one of the company's domains is published at once. A name alone is reviewed first. */
export function leakSiteFinding(mention: Mention, name: Name): Finding {
  return {
    mention,
    observation: {
      ...basisOf(
        mention,
        name,
        `leak-site:${mention.publisher.toLowerCase()}:${dayOf(mention.published_at)}`,
      ),
      host: mention.title,
      kind: 'Intelligence',
      name: 'Named on a ransomware leak site',
      severity: leakSiteSeverity(mention, name),
      riskType: 'leak-site-post',
      needsReview: !name.isDomain && !name.person,
      writeUp: {
        description: `The ransomware group ${mention.publisher} lists "${mention.title}" as a victim. This is a criminal's claim, and nobody has verified it.`,
        solution:
          'Treat it as an incident until it is disproved: call your incident responders and legal counsel, preserve logs, and check your duty to report. Do not visit the site or contact the group yourself.',
        affected_areas: [],
        external_links: [],
        additional_information: factsOf(mention, 'Group'),
      },
    },
  };
}
