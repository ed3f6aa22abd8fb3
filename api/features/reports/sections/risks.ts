import { sql } from 'kysely';
import type { Scope } from '../../../platform/access/scope';
import { isAnyOf } from '../../../platform/database/database';
import { now } from '../../../platform/time';
import { counted } from '../../../platform/wording';
import { inWords } from '../../audit/wording';
import { LEAK_KINDS } from '../../risks/tables';
import { levelOf } from '../../severities/severity';
import { defang } from '../../takedowns/defang';
import type { SectionTable } from '../snapshot';
import {
  figure,
  figureText,
  severityBars,
  severityCell,
  shortDate,
  tableOf,
  type SectionReader,
  type Subject,
} from './parts';
import { countWhere, isWithin, reportedRisks, TOTAL } from './reported-risks';

const TOP_PROBLEMS = 8;
const MAX_PROBLEMS = 500;
const MAX_RISKS = 10_000;
const MAX_TEXT = 1200;
const NOTHING = 'Nothing to report.';
const WITHHELD = 'Details are left out of reports. Open the risk to see them.';
const LEAK_FIX = 'Fix: Change any password that was exposed, end its sessions, and require MFA.';

function shortened(text: string): string {
  return text.length > MAX_TEXT ? `${text.slice(0, MAX_TEXT).toWellFormed()}…` : text;
}

/** Active risks by name, worst first, each with the advice of its worst risk. */
async function problemTable(
  { db }: Scope,
  subject: Subject,
  { limit, describes }: { limit: number; describes: boolean },
): Promise<SectionTable | null> {
  const problems = await db
    .selectFrom(reportedRisks(subject))
    .select([
      'name',
      sql<number>`min(severity)`.as('worst'),
      sql<boolean>`bool_or(exploited)`.as('is_exploited'),
      sql<number>`count(*)`.as('count'),
      sql<boolean>`bool_or(kind = any(${LEAK_KINDS}))`.as('is_leak'),
      sql<string | null>`(array_agg(uuid order by severity, number)
        filter (where not is_withheld))[1]`.as('example'),
      TOTAL,
    ])
    .where('is_active', '=', true)
    .groupBy('name')
    .orderBy(sql`bool_or(exploited) desc, min(severity), count(*) desc, name`)
    .limit(limit)
    .execute();
  const examples = problems.flatMap(({ example }) => example ?? []);
  const details = await db
    .selectFrom('risk_details')
    .select(['risk_uuid', 'write_up'])
    .where(isAnyOf('risk_uuid', examples))
    .execute();
  const writeUps = new Map(details.map((row) => [row.risk_uuid, row.write_up]));
  const adviceOn = ({ example, is_leak: isLeak }: (typeof problems)[number]): string => {
    if (!example) return isLeak ? `${LEAK_FIX} ${WITHHELD}` : WITHHELD;
    const { description = '', solution = '' } = writeUps.get(example) ?? {};
    const fix = solution ? `Fix: ${solution}` : 'No fix is recorded.';
    return [...(describes && description ? [description] : []), fix]
      .map((text) => shortened(text.replace(/\s+/g, ' ')))
      .join('\n');
  };
  return tableOf(
    problems,
    [
      ['Problem', (row) => ({ text: row.name, detail: adviceOn(row) })],
      [
        'Severity',
        (row) => ({ ...severityCell(row.worst), ...(row.is_exploited && { detail: 'Exploited' }) }),
        76,
      ],
      ['Risks', (row) => figureText(row.count), 48],
    ],
    problems[0]?.total,
  );
}

export const readTopRisks: SectionReader = async (scope, subject) => {
  const table = await problemTable(scope, subject, { limit: TOP_PROBLEMS, describes: false });
  const summary = table ? 'The worst active problems, in the order in which to fix them.' : NOTHING;
  return { title: 'Top risks and their fixes', summary, table };
};

export const readFindings: SectionReader = async (scope, subject) => {
  const table = await problemTable(scope, subject, { limit: MAX_PROBLEMS, describes: true });
  const summary = table
    ? `${counted(table.total, 'active problem')}, worst first. The risk register says where each was found.`
    : NOTHING;
  return { title: 'Findings', summary, table };
};

export const readRegister: SectionReader = async ({ db }, subject) => {
  const risks = await db
    .selectFrom(reportedRisks(subject))
    .select(['number', 'name', 'subject', 'host_uuid', 'severity', 'status', 'due_at', TOTAL])
    .where('is_active', '=', true)
    .orderBy(sql`severity, name, number`)
    .limit(MAX_RISKS)
    .execute();
  const total = risks[0]?.total ?? 0;
  const currentTime = now();
  return {
    title: 'Risk register',
    summary: total
      ? `${counted(total, 'active risk')}, worst first. Those about a person are given by their type alone.`
      : NOTHING,
    table: tableOf(
      risks,
      [
        ['Ref.', (risk) => `R-${risk.number}`, 54],
        // What is not the company's own may be hostile, and a PDF reader would make a link of it.
        [
          'Risk',
          (risk) => ({
            text: risk.name,
            detail: shortened(risk.host_uuid ? risk.subject : defang(risk.subject)),
          }),
        ],
        ['Severity', (risk) => severityCell(risk.severity), 72],
        ['Status', (risk) => inWords(risk.status), 66],
        [
          'Due',
          ({ due_at: due }) => ({
            text: shortDate(due),
            ...(due && due < currentTime && { detail: 'Overdue' }),
          }),
          70,
        ],
      ],
      total,
    ),
  };
};

export const readDueDates: SectionReader = async ({ db }, subject) => {
  const isResolved = isWithin(subject, 'resolved_at');
  const rows = await db
    .selectFrom(reportedRisks(subject))
    .select([
      'severity',
      countWhere(sql`is_active and due_at < now()`).as('overdue'),
      countWhere(sql`is_active and due_at between now() and now() + interval '7 days'`).as('soon'),
      countWhere(sql`${isResolved} and resolved_at <= due_at`).as('in_time'),
      countWhere(sql`${isResolved} and resolved_at > due_at`).as('late'),
    ])
    .groupBy('severity')
    .execute();
  const sumOf = (column: 'overdue' | 'soon' | 'in_time' | 'late'): number =>
    rows.reduce((total, row) => total + row[column], 0);
  const [inTime, late, overdue] = [sumOf('in_time'), sumOf('late'), sumOf('overdue')];
  const record =
    inTime + late > 0
      ? `Of the risks with a due date that were resolved in the period, ${Math.floor((100 * inTime) / (inTime + late))}% were in time.`
      : 'No risk with a due date was resolved in the period.';
  const overdueBars = severityBars(
    (severity) => rows.find((row) => row.severity === levelOf(severity))?.overdue ?? 0,
  ).filter(({ tone }) => tone !== 'informational');
  return {
    title: 'Performance against due dates',
    summary: `${record} ${overdue > 0 ? 'The chart shows those that are overdue now.' : 'None is overdue now.'}`,
    figures: [
      figure('Resolved in time', inTime, 'low'),
      figure('Resolved late', late, 'high'),
      figure('Overdue now', overdue, 'critical'),
      figure('Due within 7 days', sumOf('soon')),
    ],
    bars: overdue > 0 ? overdueBars : [],
  };
};
