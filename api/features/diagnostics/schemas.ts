import { z } from 'zod';
import { storedTime } from '../../platform/http/fields';
import { SOURCE_KEYS } from '../../platform/settings/sources';
import { STATUSES } from './verdict';

export const PARTS = ['database', 'workers', 'mail', 'dns', 'storage'] as const;
export type Part = (typeof PARTS)[number];

export const diagnosticKey = z.enum([...PARTS, ...SOURCE_KEYS]);
export type DiagnosticKey = z.infer<typeof diagnosticKey>;

export const diagnostic = z
  .object({
    key: diagnosticKey,
    name: z.string(),
    method: z.string().describe('What trying it does.'),
    is_source: z.boolean(),
    is_on: z.boolean().describe('False for a source that is turned off.'),
    result: z
      .object({
        status: z.enum(STATUSES),
        finding: z.string(),
        remedy: z.string().nullable(),
        duration_ms: z.number(),
        tried_at: storedTime,
      })
      .nullable()
      .describe('The latest. Null until it has been tried, and while it is off.'),
  })
  .meta({ id: 'Diagnostic' });
export type Diagnostic = z.infer<typeof diagnostic>;
