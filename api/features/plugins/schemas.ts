import { z } from 'zod';
import { CATEGORIES } from '../../checks/engine/check';
import { commaList, storedTime, storedUuid, uuid } from '../../platform/http/fields';
import { listFields } from '../../platform/http/list';
import { checkDescription, runStatus, wholeNumber } from '../checks/schemas';
import { SEVERITIES } from '../severities/severity';
import { FREQUENCIES, LOG_STATUSES } from './tables';

const settingValue = z.union([z.number(), z.string()]);

const tally = {
  complete: z.number(),
  partial: z.number(),
  failed: z.number(),
  skipped: z.number(),
};

const statistics = z.object({
  ...tally,
  runs: z.number().describe('A run is the plugin on one target. Skipped ones do not count.'),
  found: z.number().describe('Assets and risks reported, each time that they were.'),
  average_duration_ms: z.number().nullable(),
  longest_duration_ms: z.number().nullable(),
  last_run_at: storedTime.nullable(),
  days: z
    .array(z.object({ day: z.string().meta({ format: 'date' }), ...tally }))
    .describe('The 14 days, in UTC, that the figures cover. Oldest first.'),
  is_demo: z
    .boolean()
    .describe('The figures are invented: the installation has only demo companies.'),
});

export const plugin = z
  .object({
    uuid: storedUuid,
    slug: z.string(),
    name: z.string(),
    description: z.string(),
    category: z.enum(CATEGORIES),
    check_uuid: storedUuid,
    mode: z.enum(['passive', 'active']),
    source_name: z.string().nullable().describe('The outside service that it asks.'),
    enabled: z.boolean(),
    is_pro: z.boolean(),
    is_essential: z.boolean().describe('Every scan needs it, so it cannot be turned off.'),
    status: runStatus,
    is_online: z.boolean(),
    offline_reason: z.string().nullable(),
    error_count: z.number(),
    error_rate: z.number().nullable().describe('The percentage of runs that failed.'),
    efficiency: z.number().nullable().describe('The percentage of runs that were complete.'),
    efficiency_level: z.enum(['low', 'medium']).nullable().describe('Medium is below 80.'),
    statistics,
    companies_count: z.number().describe('Those that it has run for.'),
    companies_updated_count: z
      .number()
      .describe('Those with a result no older than its schedule allows.'),
    schedule: z.object({
      frequency: z.enum(FREQUENCIES),
      interval: z.number(),
      follows_check: z.boolean(),
    }),
    settings: z.record(z.string(), settingValue),
    setting_fields: z.array(
      z.object({
        key: z.string(),
        type: z.enum(['number', 'words']),
        label: z.string(),
        hint: z.string(),
        default: settingValue,
        min: z.number().describe('The least value, or the fewest words.'),
        max: z.number(),
      }),
    ),
    watched_events: z.array(z.string()),
    produced_events: z.array(z.string()),
    rules: z
      .array(
        z.object({
          key: z.string(),
          name: z.string(),
          severity: z.enum(SEVERITIES),
          description: z.string(),
        }),
      )
      .describe('The risks that it can raise.'),
  })
  .meta({ id: 'Plugin' });
export type Plugin = z.infer<typeof plugin>;

export const pluginListQuery = z.strictObject({
  ...listFields('name', 'category'),
  category: commaList(z.enum(CATEGORIES)).optional(),
  check_uuid: uuid.optional(),
});
export type PluginListQuery = z.infer<typeof pluginListQuery>;

export const byUuidOrSlug = z.object({
  uuid: z.string().max(64).toLowerCase().describe("The plugin's uuid, or its slug."),
});

export const pluginChanges = z
  .strictObject({
    uuid,
    frequency: z.enum(FREQUENCIES).nullable().describe("Null: it follows its check's frequency."),
    interval: wholeNumber('Interval', 365).nullable(),
    settings: z
      .record(z.string(), settingValue.nullable())
      .describe('All of them, each with a value.'),
    enabled: z.boolean(),
    description: checkDescription,
    is_pro: z.boolean(),
  })
  .partial();
export type PluginChanges = z.infer<typeof pluginChanges>;

export const pluginLog = z
  .object({
    uuid: storedUuid,
    plugin_uuid: storedUuid,
    company_uuid: storedUuid.nullable().describe('Null for a change that staff made.'),
    status: z.enum(LOG_STATUSES),
    subject: z.string().nullable(),
    message: z.string(),
    duration_ms: z.number().nullable(),
    is_demo: z.boolean(),
    created_at: storedTime,
  })
  .meta({ id: 'PluginLog' });
export type PluginLog = z.infer<typeof pluginLog>;

export const logListFields = {
  ...listFields('created_at'),
  status: commaList(z.enum(LOG_STATUSES)).optional(),
};
export const logListQuery = z.strictObject({ ...logListFields, plugin_uuid: uuid.optional() });
export type LogListQuery = z.infer<typeof logListQuery>;
