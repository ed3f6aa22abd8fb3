import { z } from 'zod';
import { storedTime } from '../../platform/http/fields';
import { SOURCE_KEYS } from '../../platform/settings';

export const source = z
  .object({
    key: z.enum(SOURCE_KEYS),
    name: z.string(),
    purpose: z.string(),
    sends: z.string().describe('What leaves this installation when it is on.'),
    terms: z.string(),
    is_free: z.boolean(),
    host: z.string().describe('Where its requests go.'),
    url_setting: z.string(),
    key_setting: z.string().nullable(),
    has_key: z.boolean(),
    enabled: z.boolean(),
    status: z.enum(['OK', 'WARNING', 'ERROR', 'DISABLED']),
    last_checked_at: storedTime.nullable(),
    last_succeeded_at: storedTime.nullable(),
    last_error: z.string().nullable(),
    is_missing_ranges: z
      .boolean()
      .describe('Its CDN ranges have not loaded, so only authorised ranges are port-scanned.'),
  })
  .meta({ id: 'Source' });
export type Source = z.infer<typeof source>;
