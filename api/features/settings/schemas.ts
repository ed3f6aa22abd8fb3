import { z } from 'zod';
import { SETTING_KEYS } from './catalogue';

export const settingKey = z.enum(SETTING_KEYS);
export const settingValue = z.union([z.number(), z.boolean()], {
  error: 'The value must be a number, or true or false.',
});

export const setting = z
  .object({
    key: settingKey,
    group: z.string(),
    label: z.string(),
    description: z.string(),
    value: settingValue,
    default: settingValue,
    range: z
      .object({ unit: z.string(), minimum: z.number(), maximum: z.number() })
      .nullable()
      .describe('Null for a switch.'),
  })
  .meta({ id: 'Setting' });
export type Setting = z.infer<typeof setting>;

export const environmentVariable = z
  .object({
    name: z.string(),
    purpose: z.string(),
    value: z.string().nullable().describe('Null when unset. Of a secret, only that it is set.'),
  })
  .meta({ id: 'EnvironmentVariable' });
export type EnvironmentVariable = z.infer<typeof environmentVariable>;
