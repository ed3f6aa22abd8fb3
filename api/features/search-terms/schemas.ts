import { z } from 'zod';
import { name, storedTime, storedUuid } from '../../platform/http/fields';
import { keywordOf } from '../surface-web/names';
import { CHANNELS } from './tables';

export const searchTerm = z
  .object({
    uuid: storedUuid,
    company_uuid: storedUuid,
    vip_profile_uuid: storedUuid
      .nullable()
      .describe("Null here: a VIP's terms are among their profile's settings."),
    label: z.string(),
    value: z.string().describe('The same as `label`.'),
    channel: z.enum(CHANNELS),
    created_at: storedTime,
  })
  .meta({ id: 'SearchTerm' });
export type SearchTerm = z.infer<typeof searchTerm>;

export const termLabel = name.refine(
  (label) => keywordOf({ label }) !== undefined,
  'A term needs at least 3 letters or digits, or it would match everything.',
);
