import { z } from 'zod';
import { storedUuid } from '../../../platform/http/fields';

const tally = z
  .object({
    label: z.string().describe('In a series, the first day of its period.'),
    count: z.number(),
    uuid: storedUuid.nullable().describe('Of the group or malware that it counts.'),
  })
  .meta({ id: 'Tally' });
export type Tally = z.infer<typeof tally>;
const tallies = z.array(tally);

const about = {
  total: z.number(),
  recent: z.number().describe('In the last 30 days.'),
  is_demo: z.boolean(),
};
const series = (periods: string): typeof tallies =>
  tallies.describe(`The ${periods} up to the newest entry.`);

export const summaries = {
  vulnerabilities: z
    .object({
      ...about,
      exploited: z.number(),
      recently_exploited: z.number(),
      exploited_by_month: series('12 months'),
      published_by_month: series('12 months'),
      exploited_vendors: tallies,
    })
    .meta({ id: 'CveSummary' }),
  breaches: z
    .object({ ...about, by_month: series('12 months'), data_classes: tallies })
    .meta({ id: 'BreachSummary' }),
  'leak-posts': z
    .object({ ...about, by_month: series('12 months'), groups: tallies })
    .meta({ id: 'LeakPostSummary' }),
  indicators: z
    .object({ ...about, by_day: series('30 days'), families: tallies, platforms: tallies })
    .meta({ id: 'IndicatorSummary' }),
  'threat-actors': z
    .object({ ...about, countries: tallies, sectors: tallies })
    .meta({ id: 'ThreatGroupSummary' }),
};
export type Summary<Topic extends keyof typeof summaries> = z.infer<(typeof summaries)[Topic]>;
