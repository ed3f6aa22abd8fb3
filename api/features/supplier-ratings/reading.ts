import type { Survey } from '../../checks/engine/survey';
import type { Rule } from '../../checks/engine/verdicts';
import { groupedBy } from '../../platform/grouping';
import { hostOfAsset, isName } from '../assets/hosts';
import { installationsAmong, type Installation } from '../cve-matches/installations';
import { levelOf } from '../severities/severity';
import type { Finding, Gap } from './tables';

/** What one survey of a supplier shows. */
export interface Reading {
  findings: Finding[];
  /** Whether it proves that an earlier finding is gone. */
  disproves(finding: Pick<Finding, 'rule' | 'subject'>): boolean;
  /** What was seen on a host and, unless all its pages were read, the rest of what was known there. */
  installationsOn(host: string, known: readonly Installation[]): Installation[];
  hosts: string[];
  gaps: Gap[];
  registration: { registrar: string | null; registered_at: string | null } | undefined;
}

const isTroubled = ({ outcome }: Survey['finished'][number]): boolean =>
  outcome === 'failed' || outcome === 'partial';

/** Why a survey cannot rate the domain, if it cannot. */
export function failureOf({ assets, finished }: Survey, domain: string): string | undefined {
  const lookup = finished.find(
    ({ task }) => task.check.key === 'dns' && task.subject.value === domain,
  );
  if (lookup?.outcome !== 'complete') return lookup?.note ?? `${domain} could not be looked up.`;
  // Every risk is absent from a domain that does not exist, which must not earn a misspelling an A.
  if (!assets.some(({ standing, is_absent: isAbsent }) => standing === 'in_scope' && !isAbsent))
    return `${domain} does not exist in DNS.`;
  // The registry answers for a domain that itself answers nothing.
  const isJudged = finished.some(({ task, verdicts }) => !task.check.source && verdicts?.length);
  return isJudged ? undefined : `No check could be made of ${domain}.`;
}

function gapsOf({ assets, finished }: Survey): Gap[] {
  const missed = finished.filter((one) => one.outcome !== 'complete' && one.note);
  const gaps = [...groupedBy(missed, ({ task }) => task.check.name)].map(
    ([check, [first, ...others]]) => ({
      check,
      note: `${first?.note}${others.some(({ note }) => note !== first?.note) ? ` ${others.length} more could not be checked either.` : ''}`,
    }),
  );
  const unchecked = assets.filter(
    ({ type, standing, is_monitored: isMonitored }) =>
      isName(type) && standing === 'in_scope' && !isMonitored,
  ).length;
  if (unchecked > 0)
    gaps.push({ check: 'Hosts', note: `${unchecked} more names were found than are checked.` });
  return gaps.sort((left, right) => left.check.localeCompare(right.check));
}

export function checkFinding(
  rule: Rule,
  { check, subject, evidence, at }: Record<'check' | 'subject' | 'evidence' | 'at', string>,
): Finding {
  return {
    origin: 'check',
    rule: rule.key,
    subject,
    name: rule.name,
    severity: levelOf(rule.severity),
    exploited: false,
    check_name: check,
    product: null,
    cves: [],
    description: rule.description,
    solution: rule.solution,
    evidence,
    link: rule.links?.[0] ?? null,
    review: 'approved',
    found_at: at,
  };
}

export function readSurvey(survey: Survey, domain: string, at: string): Reading {
  const { assets, finished } = survey;
  const own = new Map(
    assets.filter(({ standing }) => standing === 'in_scope').map((asset) => [asset.uuid, asset]),
  );
  const verdicts = finished.flatMap(({ task, verdicts: given = [] }) =>
    given.map((verdict) => ({ ...verdict, task })),
  );
  const findings = verdicts
    .filter(({ task, isPresent }) => isPresent && own.has(task.assetUuid))
    .map(({ rule, task, evidence }) =>
      checkFinding(rule, { check: task.check.name, subject: task.subject.value, evidence, at }),
    );
  const absent = new Set(
    verdicts
      .filter(({ isPresent }) => !isPresent)
      .map(({ rule, task }) => `${rule.key} ${task.subject.value}`),
  );
  const values = new Set([...own.values()].map(({ value }) => value));
  const gone = new Set(
    assets.filter(({ is_absent: isAbsent }) => isAbsent).map(({ value }) => value),
  );
  const tasksOn = groupedBy(finished, ({ task }) => task.subject.host);
  const isSettled = (host: string, ...checks: string[]): boolean => {
    const tasks = (tasksOn.get(host) ?? []).filter(({ task }) => checks.includes(task.check.key));
    return (
      gone.has(host) || (tasks.length > 0 && tasks.every(({ outcome }) => outcome === 'complete'))
    );
  };
  const installations = groupedBy(
    installationsAmong(assets, () => []),
    ({ host }) => host,
  );
  // A refusal, such as a firewall's challenge, hides what the page showed before.
  const refusing = new Set(
    assets.filter(({ facts }) => (facts.page?.status ?? 0) >= 400).map(hostOfAsset),
  );
  return {
    findings,
    disproves({ rule, subject }) {
      if (absent.has(`${rule} ${subject}`) || gone.has(subject)) return true;
      if (values.has(subject)) return false;
      // A bucket that nothing leads to any more is nobody's finding, unless a page could not be read.
      if (!/^https?:/.test(subject)) return subject.includes('://') && !finished.some(isTroubled);
      return isSettled(
        hostOfAsset({ type: 'web_application', value: subject }),
        'web-applications',
      );
    },
    installationsOn(host, known) {
      const seen = installations.get(host) ?? [];
      if (isSettled(host, 'web-applications', 'web-page') && !refusing.has(host)) return seen;
      const products = new Set(seen.map(({ product }) => product.cpes[0]));
      return [...seen, ...known.filter(({ product }) => !products.has(product.cpes[0]))];
    },
    hosts: [...own.values()]
      .filter((asset) => isName(asset.type) && asset.is_monitored)
      .map(({ value }) => value)
      .sort(),
    gaps: gapsOf(survey),
    registration: assets.find(({ value }) => value === domain)?.facts.registration,
  };
}
