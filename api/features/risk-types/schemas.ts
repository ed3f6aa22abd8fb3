import { z } from 'zod';
import { name, storedUuid } from '../../platform/http/fields';
import { listFields } from '../../platform/http/list';

export const riskType = z
  .object({ uuid: storedUuid, name: z.string(), description: z.string() })
  .meta({ id: 'RiskType' });
export type RiskType = z.infer<typeof riskType>;

export const riskTypeFields = z.object({
  name,
  description: z.string().trim().max(2000).optional(),
});
export type RiskTypeFields = z.infer<typeof riskTypeFields>;

export const riskTypeListQuery = z.strictObject(listFields('name'));
export type RiskTypeListQuery = z.infer<typeof riskTypeListQuery>;
