import type { Scope } from '../../../platform/access/scope';
import { inWords } from '../../audit/wording';
import { severityAt, SEVERITIES, type Severity } from '../../severities/severity';
import { gradeOf, type Grade } from '../../threat-scores/formula';
import type { Period } from '../periods';
import type { Cell, Figure, Section, SectionTable } from '../snapshot';

export interface Subject extends Period {
  company_uuid: string;
}

export type Content = Pick<Section, 'title' | 'summary'> &
  Partial<Omit<Section, 'key'>> & { personUuids?: string[] };

/** Reads one section. Its scope is the company's, and sees past no guard and no lock. */
export type SectionReader = (scope: Scope, subject: Subject) => Promise<Content>;

export const GRADE_TONES: Record<Grade, Severity> = {
  A: 'low',
  B: 'medium',
  C: 'high',
  D: 'critical',
};

export function figureText(value: number): string {
  return value.toLocaleString('en-GB');
}

export function figure(label: string, value: number, toneIfAny?: Severity): Figure {
  return { label, value: figureText(value), tone: value > 0 ? toneIfAny : undefined };
}

const SHORT_DATE = new Intl.DateTimeFormat('en-GB', { dateStyle: 'medium', timeZone: 'UTC' });

export function shortDate(time: string | null): string {
  return time ? SHORT_DATE.format(new Date(time)) : '';
}

export function severityCell(level: number): Cell {
  return { text: inWords(severityAt(level)), tone: severityAt(level) };
}

export function scoreCell(score: number | null): Cell {
  if (score === null) return { text: 'Not rated' };
  return { text: `${gradeOf(score)} · ${score}`, tone: GRADE_TONES[gradeOf(score)] };
}

export function severityBars(countOf: (severity: Severity) => number): Section['bars'] {
  return SEVERITIES.map((tone) => ({ label: inWords(tone), value: countOf(tone), tone }));
}

type Column<Row> = [header: string, cell: (row: Row) => Cell | string, width?: number];

export function tableOf<Row>(
  rows: readonly Row[],
  columns: Column<Row>[],
  total = rows.length,
): SectionTable | null {
  if (rows.length === 0) return null;
  const asCell = (cell: Cell | string): Cell => (typeof cell === 'string' ? { text: cell } : cell);
  return {
    columns: columns.map(([header, , width]) => ({ header, width })),
    rows: rows.map((row) => columns.map(([, cell]) => asCell(cell(row)))),
    total,
  };
}
