import { z } from 'zod';
import { storedTime } from '../../platform/http/fields';
import { assetType } from '../assets/schemas';
import { status } from '../risks/schemas';
import { severityName } from '../severities/schemas';

const trend = { count: z.number(), change: z.number().describe('Over the last 7 days.') };

export const assetStat = z
  .object({ type: assetType, count: z.number(), net_change: trend.change })
  .meta({ id: 'AssetStat' });
export type AssetStat = z.infer<typeof assetStat>;

export const riskOverview = z
  .object({
    score: z.number().nullable(),
    score_change: z.number().nullable().describe('Null without a score from 7 days ago.'),
    risks_count: z.number().describe('Active risks.'),
    severities: z.array(z.object({ severity: severityName, ...trend })).describe('Active risks.'),
    statuses: z.array(z.object({ status, ...trend })),
    updated_at: storedTime.nullable(),
  })
  .meta({ id: 'RiskOverview' });
export type RiskOverview = z.infer<typeof riskOverview>;
