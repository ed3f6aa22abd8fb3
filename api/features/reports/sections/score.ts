import { sql } from 'kysely';
import type { Scope } from '../../../platform/access/scope';
import { addDays, dayOf, now } from '../../../platform/time';
import { counted } from '../../../platform/wording';
import { getRiskOverview } from '../../dashboard/queries';
import { gradeOf } from '../../threat-scores/formula';
import type { Figure } from '../snapshot';
import {
  figure,
  figureText,
  GRADE_TONES,
  severityBars,
  severityCell,
  tableOf,
  type SectionReader,
  type Subject,
} from './parts';
import { countWhere, isWithin, reportedRisks, TOTAL } from './reported-risks';

const TREND_DAYS = 90;
const LISTED_CHANGES = 10;

export const readScore: SectionReader = async (scope, { company_uuid, period_start }) => {
  const title = 'Threat score';
  const { score, risks_count, severities } = await getRiskOverview(scope, company_uuid);
  if (score === null)
    return {
      title,
      summary: 'Not rated: nothing has been assessed yet, which is not the same as clean.',
    };
  const [since = period_start] = [period_start, addDays(now(), -TREND_DAYS)].sort();
  const trend = await scope.db
    .selectFrom('threat_score_snapshots')
    .select(['day', 'score'])
    .where('company_uuid', '=', company_uuid)
    .where('day', '>=', dayOf(since))
    .orderBy('day')
    .execute();
  const countOf = (wanted: string): number =>
    severities.find(({ severity }) => severity === wanted)?.count ?? 0;
  const grade = gradeOf(score);
  return {
    title,
    summary: `The score is ${score} out of 1000, which is grade ${grade}, with ${counted(risks_count, 'active risk')}. Lower is better. The worst problem counts in full, the next by half, and so on.`,
    figures: [
      { label: 'Score', value: String(score), tone: GRADE_TONES[grade] },
      { label: 'Grade', value: grade, tone: GRADE_TONES[grade] },
      figure('Active risks', risks_count),
      figure('Critical or high', countOf('critical') + countOf('high'), 'critical'),
    ],
    trend,
    bars: severityBars(countOf),
  };
};

async function scoreMove({ db }: Scope, subject: Subject): Promise<[Figure, string]> {
  const scoreOn = (time: string): Promise<{ score: number } | undefined> =>
    db
      .selectFrom('threat_score_snapshots')
      .select('score')
      .where('company_uuid', '=', subject.company_uuid)
      .where('day', '<=', dayOf(time))
      .orderBy('day', 'desc')
      .limit(1)
      .executeTakeFirst();
  const before = await scoreOn(addDays(subject.period_start, -1));
  const after = await scoreOn(subject.period_end);
  const label = 'Change in score';
  if (!before || !after)
    return [{ label, value: '–' }, 'There is no score from before the period to compare with.'];
  const change = after.score - before.score;
  if (change === 0) return [{ label, value: '0' }, `The score stayed at ${after.score}.`];
  const isWorse = change > 0;
  return [
    {
      label,
      value: `${isWorse ? '+' : '−'}${Math.abs(change)}`,
      tone: isWorse ? 'critical' : 'low',
    },
    `The score ${isWorse ? 'worsened' : 'improved'} from ${before.score} to ${after.score}.`,
  ];
}

export const readChanges: SectionReader = async (scope, subject) => {
  const found = countWhere(isWithin(subject, 'first_seen_at'));
  const reopened = countWhere(isWithin(subject, 'reopened_at'));
  const resolved = countWhere(isWithin(subject, 'resolved_at'));
  const moves = scope.db
    .selectFrom(reportedRisks(subject))
    .select([found.as('found'), reopened.as('reopened'), resolved.as('resolved')]);
  const all = await moves.executeTakeFirstOrThrow();
  const worst = await moves
    .select(['name', sql<number>`min(severity)`.as('worst'), TOTAL])
    .groupBy('name')
    .having(sql<boolean>`${found} + ${reopened} + ${resolved} > 0`)
    .orderBy(sql`bool_or(exploited) desc, min(severity), name`)
    .limit(LISTED_CHANGES)
    .execute();
  const [move, sentence] = await scoreMove(scope, subject);
  const why =
    worst.length > 0
      ? 'These are the most severe problems that came or went, and so weigh most on it.'
      : 'No risk was found, reopened or resolved.';
  return {
    title: 'What changed, and why',
    summary: `${sentence} ${why}`,
    figures: [
      move,
      figure('New risks', all.found),
      figure('Reopened', all.reopened, 'high'),
      figure('Resolved', all.resolved, 'low'),
    ],
    table: tableOf(
      worst,
      [
        ['Problem', (row) => row.name],
        ['Severity', (row) => severityCell(row.worst), 76],
        ['New', (row) => figureText(row.found), 48],
        ['Reopened', (row) => figureText(row.reopened), 58],
        ['Resolved', (row) => figureText(row.resolved), 56],
      ],
      worst[0]?.total,
    ),
  };
};
