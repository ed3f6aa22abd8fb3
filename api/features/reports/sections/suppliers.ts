import type { Scope } from '../../../platform/access/scope';
import { inWords } from '../../audit/wording';
import { SEVERITIES } from '../../severities/severity';
import { listSuppliers } from '../../suppliers/queries';
import type { Supplier } from '../../suppliers/schemas';
import { GRADES } from '../../threat-scores/formula';
import type { SectionTable } from '../snapshot';
import {
  figure,
  GRADE_TONES,
  scoreCell,
  shortDate,
  tableOf,
  type SectionReader,
  type Subject,
} from './parts';

const WORST_LISTED = 5;
const NO_SUPPLIERS = 'No supplier is being monitored.';

async function worstFirst(scope: Scope, { company_uuid }: Subject): Promise<Supplier[]> {
  const suppliers: Supplier[] = [];
  let cursor: string | undefined;
  do {
    const page = await listSuppliers(scope, {
      company_uuid,
      sort_by: 'score',
      limit: 1000,
      cursor,
    });
    suppliers.push(...page.data);
    cursor = page.meta.next_cursor ?? undefined;
  } while (cursor);
  return suppliers;
}

function findingsOf({ severity_breakdown: counts, score }: Supplier): string {
  const present = SEVERITIES.filter((severity) => counts[severity] > 0);
  const none = score === null ? '' : 'None';
  return present.map((severity) => `${counts[severity]} ${severity}`).join(', ') || none;
}

function supplierTable(suppliers: Supplier[]): SectionTable | null {
  return tableOf(suppliers, [
    ['Supplier', (row) => ({ text: row.name, detail: row.domain })],
    [
      'Rating',
      (row) => ({
        ...scoreCell(row.score),
        ...(row.status === 'stale' && { detail: 'Out of date' }),
      }),
      62,
    ],
    ['Impact', (row) => inWords(row.business_impact ?? 'not_set'), 58],
    ['Findings', findingsOf, 130],
    ['Latest breach', (row) => shortDate(row.latest_breach_at), 74],
  ]);
}

export const readSuppliers: SectionReader = async (scope, subject) => {
  const title = 'Suppliers';
  const suppliers = await worstFirst(scope, subject);
  if (suppliers.length === 0) return { title, summary: NO_SUPPLIERS };
  const poor = suppliers.filter(({ threat_score_grade: grade }) => grade === 'C' || grade === 'D');
  const important = poor.filter((row) => row.business_impact === 'high');
  const breached = suppliers.filter(
    ({ latest_breach_at: at }) => at && at >= subject.period_start && at <= subject.period_end,
  );
  const countOf = (grade: string | null): number =>
    suppliers.filter((row) => row.threat_score_grade === grade).length;
  return {
    title,
    summary: `Suppliers are rated from outside, on the same scale as the company.${poor.length > 0 ? ' The table has the worst.' : ''}`,
    figures: [
      figure('Monitored', suppliers.length),
      figure('Graded C or D', poor.length, 'high'),
      figure('Of those, high impact', important.length, 'critical'),
      figure('Breached in the period', breached.length, 'critical'),
    ],
    bars: [
      ...GRADES.map((grade) => ({
        label: `Grade ${grade}`,
        value: countOf(grade),
        tone: GRADE_TONES[grade],
      })),
      { label: 'Not rated', value: countOf(null) },
    ],
    table: supplierTable(poor.slice(0, WORST_LISTED)),
  };
};

export const readSupplierList: SectionReader = async (scope, subject) => {
  const table = supplierTable(await worstFirst(scope, subject));
  return {
    title: 'Every supplier',
    summary: table ? 'The worst rated first.' : NO_SUPPLIERS,
    table,
  };
};
