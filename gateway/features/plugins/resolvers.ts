import { connection } from '../../connection';
import { lower, lowerEach, upper } from '../../conversions';
import type { PluginCategory, Resolvers } from '../../generated/resolvers';
import { idOf, uuidOf } from '../../ids';
import { payload } from '../../payload';
import { orNull } from '../../upstream';
import { companyOf } from '../companies/references';
import type { PluginModel } from './models';

const REST_CATEGORIES = {
  ASSETS: 'Assets',
  DARK_WEB: 'Dark Web',
  RISKS: 'Risks',
  SURFACE_WEB_INTELLIGENCE: 'Surface Web Intelligence',
} as const;

const CATEGORIES: Record<PluginModel['category'], PluginCategory> = {
  Assets: 'ASSETS',
  'Dark Web': 'DARK_WEB',
  Risks: 'RISKS',
  'Surface Web Intelligence': 'SURFACE_WEB_INTELLIGENCE',
};

/** Anything else, and the word `logs`, would make the address of something other than a plugin. */
const SLUG = /^(?!logs$)[a-z\d-]{1,64}$/;

export const pluginResolvers: Resolvers = {
  Query: {
    plugins(_, args, { api }) {
      const filter = {
        category: args.category ? [REST_CATEGORIES[args.category]] : undefined,
        search: args.search ?? undefined,
      };
      return connection(args, filter, (query) => api.get('/v1/osint-plugins', { query }));
    },
    async plugin(_, { slug }, context) {
      if (!SLUG.test(slug)) return context.viewer().then(() => null);
      return (
        (await orNull(context.api.get('/v1/osint-plugins/{uuid}', { uuid: slug }), 404))?.data ??
        null
      );
    },
  },
  Mutation: {
    pluginUpdate: (_, { input }, context) =>
      payload(context, {}, async () => {
        const body = {
          description: input.description ?? undefined,
          enabled: input.isEnabled ?? undefined,
          is_pro: input.isPro ?? undefined,
          frequency: input.frequency && lower(input.frequency),
          interval: input.interval,
          settings: input.settings
            ? Object.fromEntries(input.settings.map(({ key, value }) => [key, value]))
            : undefined,
        };
        const uuid = uuidOf('Plugin', input.id);
        return { plugin: (await context.api.put('/v1/osint-plugins/{uuid}', { uuid, body })).data };
      }),
    pluginLogsClear: (_, { input }, context) =>
      payload(context, {}, async () => {
        const call = { uuid: uuidOf('Plugin', input.id), query: { status: lower(input.status) } };
        return {
          clearedCount: (await context.api.delete('/v1/osint-plugins/{uuid}/logs', call)).data
            .count,
        };
      }),
  },
  Plugin: {
    id: idOf('Plugin'),
    category: (plugin) => CATEGORIES[plugin.category],
    check: (plugin, _args, { loaders }) => loaders.byUuid('/v1/checks', plugin.check_uuid),
    isActive: (plugin) => plugin.mode === 'active',
    sourceName: (plugin) => plugin.source_name,
    isEnabled: (plugin) => plugin.enabled,
    isPro: (plugin) => plugin.is_pro,
    isEssential: (plugin) => plugin.is_essential,
    status: (plugin) => upper(plugin.status),
    isOnline: (plugin) => plugin.is_online,
    offlineReason: (plugin) => plugin.offline_reason,
    schedule: ({ schedule }) => ({
      frequency: upper(schedule.frequency),
      interval: schedule.interval,
      followsCheck: schedule.follows_check,
    }),
    settings: ({ settings, setting_fields: fields }) =>
      fields.map((field) => ({
        ...field,
        type: upper(field.type),
        value: String(settings[field.key]),
        defaultValue: String(field.default),
      })),
    watchedEvents: (plugin) => plugin.watched_events,
    producedEvents: (plugin) => plugin.produced_events,
    rules: ({ rules }) => rules.map((rule) => ({ ...rule, severity: upper(rule.severity) })),
    statistics: (plugin) => plugin,
    logs({ uuid }, args, { loaders }) {
      const filter = {
        status: lowerEach(args.statuses),
        search: args.search ?? undefined,
      };
      return connection(args, filter, (query) =>
        loaders.forParent('/v1/batches/plugin-logs', uuid, query),
      );
    },
  },
  PluginStatistics: {
    runCount: ({ statistics }) => statistics.runs,
    errorCount: (plugin) => plugin.error_count,
    errorRate: (plugin) => plugin.error_rate,
    efficiencyLevel: ({ efficiency_level: level }) => level && upper(level),
    foundCount: ({ statistics }) => statistics.found,
    averageDurationMs: ({ statistics }) => statistics.average_duration_ms,
    longestDurationMs: ({ statistics }) => statistics.longest_duration_ms,
    lastRunAt: ({ statistics }) => statistics.last_run_at,
    companyCount: (plugin) => plugin.companies_count,
    updatedCompanyCount: (plugin) => plugin.companies_updated_count,
    days: ({ statistics }) => statistics.days,
    isDemo: ({ statistics }) => statistics.is_demo,
  },
  PluginLog: {
    id: idOf('PluginLog'),
    company: companyOf,
    status: (log) => upper(log.status),
    durationMs: (log) => log.duration_ms,
    isDemo: (log) => log.is_demo,
    createdAt: (log) => log.created_at,
  },
};
