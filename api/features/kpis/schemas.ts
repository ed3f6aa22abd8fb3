import { z } from 'zod';
import { flag } from '../../platform/http/fields';
import { KPI_UNITS } from './measures';

const day = z.iso
  .date('Give a date, such as 2026-01-31.')
  .refine((text) => text >= '2000-01-01' && text < '2100-01-01', 'Give a date from 2000 to 2099.');

export const kpiQuery = z.strictObject({
  from: day.optional().describe('The first day, in UTC. Left out: 29 days before `to`.'),
  to: day.optional().describe('The last day, in UTC. Left out: today.'),
  with_demo: flag
    .optional()
    .describe('Counts demo companies too. Left out: only for a demo login.'),
});
export type KpiQuery = z.infer<typeof kpiQuery>;

export const kpis = z
  .object({
    period: z.object({ from: z.string(), to: z.string() }),
    with_demo: z.boolean(),
    data: z.array(
      z.object({
        key: z.string(),
        label: z.string(),
        value: z.number().nullable().describe('Null for a median of nothing.'),
        previous: z.number().nullable().describe('For as many days before the period.'),
        unit: z.enum(KPI_UNITS),
        better: z.enum(['up', 'down']).nullable(),
      }),
    ),
  })
  .meta({ id: 'Kpis' });
export type Kpis = z.infer<typeof kpis>;
