import type { Scope } from '../../platform/access/scope';
import { groupedBy } from '../../platform/grouping';
import { addDays, now } from '../../platform/time';
import type { Origin } from '../assets/service';
import { BLANK_WRITE_UP, fingerprintOf, NO_EVIDENCE, type Observation } from '../risks/observation';
import type { Severity } from '../severities/severity';
import type { Draft } from './drafts';
import type { ResultFinding } from './findings';
import type { Interests } from './interests';
import { readSample, resultRow } from './result-rows';
import { sharesOf, type Share } from './shares';
import type { ReportedResult } from './tables';

const FRESH_FOR_DAYS = 90;

export const RESULT_TYPES = {
  stealer_log: {
    riskType: 'stealer-log',
    name: 'Logins taken by stealer malware',
    description:
      'Malware on a device copied the logins saved in its browsers, and the result is being traded. Such a log usually holds session cookies too, which get past multi-factor authentication.',
    solution:
      'Clean the device first, or the new passwords are taken too. Then change each password from another device, and sign out of every session.',
  },
  match: {
    riskType: 'dark-web-match',
    name: 'Mentioned on the dark web',
    description:
      'Something that you watch for is named in a paste, a leaked file or a hidden site.',
    solution:
      'Read the sample and decide whether it concerns you. Reset any account that it names, and keep a copy if it offers access or data for sale.',
  },
} as const;

/** Stealer logs that are dated after this count as exploited. */
export function freshSince(): string {
  return addDays(now(), -FRESH_FOR_DAYS);
}

function severityOf(finding: ResultFinding, { interest }: Share, interests: Interests): Severity {
  if (finding.type === 'stealer_log')
    return interests.owners.has(interest.label) ? 'critical' : 'high';
  return readSample(finding.sample, interest, interests).logins.length > 0 ? 'high' : 'low';
}

function observationOf(finding: ResultFinding, share: Share, interests: Interests): Observation {
  const { label, person, termUuid } = share.interest;
  const { riskType, name, ...writeUp } = RESULT_TYPES[finding.type];
  return {
    host: label,
    port: null,
    // Two VIPs, or a VIP and the company, may have the same term.
    rule: `${riskType}:${termUuid && person ? person.uuid : ''}:${finding.id}`,
    cves: [],
    name,
    severity: severityOf(finding, share, interests),
    riskType,
    kind: 'Dark Web Search Result',
    checkName: 'Dark Web Search',
    checkType: 'Dark Web Check',
    person,
    exploited: finding.type === 'stealer_log' && (finding.date ?? '') > freshSince(),
    canWorsen: true,
    seenAt: null,
    writeUp: { ...BLANK_WRITE_UP, ...writeUp },
    evidence: NO_EVIDENCE,
  };
}

/** One for each result and each of the company's interests in it. */
export function draftResults(
  scope: Scope,
  { companyUuid, provider }: Origin & { provider: string },
  findings: readonly ResultFinding[],
  interests: Interests,
): Draft<ReportedResult>[] {
  const parts = findings.flatMap((finding) =>
    sharesOf(finding, interests).map((share) => ({
      finding,
      share,
      interests,
      observation: observationOf(finding, share, interests),
    })),
  );
  const groups = groupedBy(parts, ({ observation }) => fingerprintOf(observation));
  return [...groups.values()].flatMap(([first, ...others]): Draft<ReportedResult>[] => {
    if (!first) return [];
    const merge = (riskUuid: string, stored?: ReportedResult): ReportedResult => {
      const own = { risk_uuid: riskUuid, company_uuid: companyUuid, provider };
      return others.reduce(
        (row, part) => resultRow(scope, part, own, row),
        resultRow(scope, first, own, stored),
      );
    };
    return [{ observation: first.observation, merge }];
  });
}
