import fc from 'fast-check';
import { expect, it } from 'vitest';
import { SEVERITIES, type Severity } from '../severities/severity';
import { gradeOf, threatScore, type ScoredRisks } from './formula';

const SEEDED = { seed: 725, numRuns: 500 };
const POINTS = { critical: 500, high: 300, medium: 150, low: 50, informational: 0 };

function risk(name: string, severity: Severity, exploited = false): ScoredRisks {
  return { name, severity, exploited, risk_type_uuid: 'any', risk_count: 1 };
}

const scoreOf = (risks: ScoredRisks[]) => threatScore(risks).score;
const pointsOf = ({ exploited, severity }: ScoredRisks) => (exploited ? 750 : POINTS[severity]);

const anyRisk = (names: number) =>
  fc
    .tuple(fc.nat(names - 1), fc.constantFrom(...SEVERITIES), fc.integer({ min: 0, max: 9 }))
    .map(([name, severity, roll]) => risk(`Risk ${name}`, severity, roll === 0));
const anyRisks = fc.array(anyRisk(100), { minLength: 1, maxLength: 150, size: 'max' });

it('scores one critical and two differently named highs as 500 + 150 + 75', () => {
  const { score, terms } = threatScore([
    risk('B', 'high'),
    risk('A', 'critical'),
    risk('C', 'high'),
  ]);
  expect(score).toBe(725);
  expect(terms.map(({ name, points }) => [name, points])).toEqual([
    ['A', 500],
    ['B', 150],
    ['C', 75],
  ]);
});

it('counts only the worst of each name, and stops at 1000', () => {
  expect(scoreOf([risk('A', 'low'), risk('A', 'high'), risk('A', 'high')])).toBe(300);
  expect(scoreOf([risk('A', 'low', true)])).toBe(750);
  expect(scoreOf([risk('A', 'low', true), risk('B', 'low', true)])).toBe(1000);
  expect(threatScore([risk('A', 'informational')])).toEqual({
    score: 0,
    terms: [],
    next_grade: null,
  });
});

it('changes grade at 250, 500 and 750', () => {
  expect([0, 249, 250, 499, 500, 749, 750, 1000].map(gradeOf).join('')).toBe('AABBCCDD');
});

it('lets volume at most double the worst risk', () => {
  const property = fc.property(anyRisks, (risks) => {
    const worst = Math.max(...risks.map(pointsOf));
    expect(scoreOf(risks)).toBeGreaterThanOrEqual(worst);
    expect(scoreOf(risks)).toBeLessThanOrEqual(Math.min(1000, 2 * worst));
  });
  fc.assert(property, SEEDED);
});

it('never falls when a risk is added or made worse', () => {
  const few = fc.array(anyRisk(8), { maxLength: 10 });
  const property = fc.property(few, anyRisk(8), anyRisk(8), (risks, one, other) => {
    const rated = { ...other, name: one.name };
    const [milder, worse] = pointsOf(one) <= pointsOf(rated) ? [one, rated] : [rated, one];
    expect(scoreOf([...risks, milder])).toBeGreaterThanOrEqual(scoreOf(risks));
    expect(scoreOf([...risks, worse])).toBeGreaterThanOrEqual(scoreOf([...risks, milder]));
  });
  fc.assert(property, SEEDED);
});

it('needs as few fixes for the next grade as trying every choice does', () => {
  const property = fc.property(fc.array(anyRisk(7), { maxLength: 12 }), (risks) => {
    const names = [...new Set(risks.map(({ name }) => name))];
    const without = (fixed: string[]) => scoreOf(risks.filter(({ name }) => !fixed.includes(name)));
    const sizes = Array.from({ length: 2 ** names.length }, (_, choice) =>
      names.filter((_name, index) => choice & (1 << index)),
    )
      .filter((fixed) => gradeOf(without(fixed)) < gradeOf(scoreOf(risks)))
      .map((fixed) => fixed.length);

    const { next_grade: next } = threatScore(risks);
    expect(next?.fix_count ?? Infinity).toBe(Math.min(...sizes));
    if (next) expect(without(next.fixes.map(({ name }) => name))).toBe(next.score);
  });
  fc.assert(property, SEEDED);
});
