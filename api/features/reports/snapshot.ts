import { z } from 'zod';
import { SEVERITIES } from '../severities/severity';
import { SECTION_KEYS } from './kinds';

// A snapshot holds words and numbers as they will be read, so no later change of data or code alters it.

const tone = z.enum(SEVERITIES).optional().describe('The severity whose colour it takes.');

const figure = z.object({ label: z.string(), value: z.string(), tone });
export type Figure = z.infer<typeof figure>;

const cell = z.object({ text: z.string(), detail: z.string().optional(), tone });
export type Cell = z.infer<typeof cell>;

const table = z.object({
  columns: z.array(
    z.object({ header: z.string(), width: z.number().optional().describe('In points.') }),
  ),
  rows: z.array(z.array(cell)),
  total: z.number().describe('How many rows there are, with those that were left out.'),
});
export type SectionTable = z.infer<typeof table>;

export const section = z
  .object({
    key: z.enum(SECTION_KEYS),
    title: z.string(),
    summary: z.string(),
    figures: z.array(figure),
    trend: z.array(z.object({ day: z.string(), score: z.number() })),
    bars: z.array(z.object({ label: z.string(), value: z.number(), tone })),
    table: table.nullable(),
  })
  .meta({ id: 'ReportSection' });
export type Section = z.infer<typeof section>;

export interface Snapshot {
  company_name: string;
  sections: Section[];
}

/** The same sections, with only the first rows of each table. */
export function abridged(sections: readonly Section[], rows: number): Section[] {
  return sections.map(({ table: whole, ...rest }) => ({
    ...rest,
    table: whole && { ...whole, rows: whole.rows.slice(0, rows) },
  }));
}
