import type { Severity } from '../severities/severity';

/** Stored with every score. Raise it whenever the same risks would give another number. */
export const FORMULA_VERSION = 1;

export const GRADES = ['A', 'B', 'C', 'D'] as const;
export type Grade = (typeof GRADES)[number];

const GRADE_WIDTH = 250;
const MAX_SCORE = 1000;
const EXPLOITED_POINTS = 750;
const POINTS: Record<Severity, number> = {
  critical: 500,
  high: 300,
  medium: 150,
  low: 50,
  informational: 0,
};

/** Past this many, the terms together add less than a thousandth of a point. */
const LISTED_TERMS = 21;
const LISTED_FIXES = 10;

/** Active risks that share a name and a severity. */
export interface ScoredRisks {
  name: string;
  severity: Severity;
  exploited: boolean;
  risk_type_uuid: string;
  risk_count: number;
}

/** All active risks of one name, standing at the worst of them. */
export interface Problem extends ScoredRisks {
  base_points: number;
}

export interface Explanation {
  /** `points` is the term's share of the score. */
  terms: (Problem & { points: number })[];
  /** The fewest problems to fix for a better grade. Null at grade A. */
  next_grade: { grade: Grade; score: number; fix_count: number; fixes: Problem[] } | null;
}

export function gradeOf(score: number): Grade {
  return GRADES[Math.floor(score / GRADE_WIDTH)] ?? 'D';
}

export function scoresOf(grade: Grade): [lowest: number, highest: number] {
  const lowest = GRADES.indexOf(grade) * GRADE_WIDTH;
  return [lowest, grade === 'D' ? MAX_SCORE : lowest + GRADE_WIDTH - 1];
}

function rankProblems(risks: readonly ScoredRisks[]): Problem[] {
  const byName = new Map<string, Problem>();
  for (const group of risks) {
    const points = group.exploited ? EXPLOITED_POINTS : POINTS[group.severity];
    const known = byName.get(group.name);
    const worst = known && known.base_points >= points ? known : { ...group, base_points: points };
    byName.set(group.name, { ...worst, risk_count: group.risk_count + (known?.risk_count ?? 0) });
  }
  // Among equals the smallest comes first: it is the cheapest fix.
  return [...byName.values()]
    .filter((problem) => problem.base_points > 0)
    .sort(
      (a, b) =>
        b.base_points - a.base_points || a.risk_count - b.risk_count || (a.name < b.name ? -1 : 1),
    );
}

/** The score once the first `fixed` problems are gone. A double runs out of digits before 64. */
function scoreOf(problems: readonly Problem[], fixed = 0): number {
  const sum = problems
    .slice(fixed, fixed + 64)
    .reduce((total, problem, rank) => total + problem.base_points / 2 ** rank, 0);
  return Math.min(MAX_SCORE, Math.round(sum));
}

/** Fixing the worst first lowers every term at least as far as any other choice would. */
function pathToNextGrade(problems: readonly Problem[]): Explanation['next_grade'] {
  const grade = gradeOf(scoreOf(problems));
  if (grade === 'A') return null;
  let fixed = 1;
  while (gradeOf(scoreOf(problems, fixed)) === grade) fixed += 1;
  const score = scoreOf(problems, fixed);
  const fixes = problems.slice(0, Math.min(fixed, LISTED_FIXES));
  return { grade: gradeOf(score), score, fix_count: fixed, fixes };
}

/** min(1000, round(p1 + p2/2 + p3/4 + …)) over the worst risk of each name, worst first. */
export function threatScore(risks: readonly ScoredRisks[]): Explanation & { score: number } {
  const problems = rankProblems(risks);
  return {
    score: scoreOf(problems),
    terms: problems
      .slice(0, LISTED_TERMS)
      .map((problem, rank) => ({ ...problem, points: problem.base_points / 2 ** rank })),
    next_grade: pathToNextGrade(problems),
  };
}
