import type { SurveyReport } from '../api/checks/engine/survey-report';
import { SEVERITIES } from '../api/features/severities/severity';
import { groupedBy } from '../api/platform/grouping';
import { listed, printable } from './terminal';

function risksIn({ risks }: SurveyReport): string[] {
  return SEVERITIES.flatMap((severity) =>
    [
      ...groupedBy(
        risks.filter((risk) => risk.severity === severity),
        ({ name }) => name,
      ),
    ].flatMap(([name, alike]) => [
      '',
      `${severity.toUpperCase()}  ${name}`,
      ...listed(alike.map(({ asset, evidence }) => `${asset}: ${evidence.split('\n')[0]}`)),
      `  Fix: ${alike[0]?.solution}`,
    ]),
  );
}

export function readable(domain: string, report: SurveyReport): string {
  const { checks, assets, risks } = report;
  const failed = checks.filter(({ outcome }) => outcome === 'failed');
  const skipped = checks.filter(({ outcome, notes }) => outcome === 'skipped' && notes.length > 0);
  const reasons = (title: string, some: SurveyReport['checks']): string[] =>
    some.length > 0 ? ['', title, ...some.map(({ name, notes }) => `  ${name}: ${notes[0]}`)] : [];
  const lines = [
    `${domain}. Risks: ${risks.length}. Assets: ${assets.length}. Checks that failed: ${failed.length}.`,
    ...risksIn(report),
    ...[...groupedBy(assets, ({ type }) => type)].flatMap(([type, alike]) => [
      '',
      `${type.replaceAll('_', ' ')}: ${alike.length}`,
      ...listed(alike.map(({ value }) => value)),
    ]),
    ...reasons('Could not check', failed),
    ...reasons('Skipped', skipped),
  ];
  return lines.map(printable).join('\n');
}
