import { z } from 'zod';
import { storedTime } from '../../platform/http/fields';
import { LEAK_CHECKS } from './plugins';

export const leakProvider = z
  .object({
    name: z.string().nullable().describe('Null where staff keep it from customers.'),
    check: z.enum(LEAK_CHECKS),
    state: z.enum([
      'not_configured',
      'blocked',
      'nothing_to_search',
      'waiting',
      'failed',
      'partial',
      'complete',
    ]),
    note: z.string().nullable(),
    searched_at: storedTime.nullable(),
  })
  .meta({ id: 'LeakProvider' });
export type LeakProvider = z.infer<typeof leakProvider>;
