import { lower, upper } from '../../conversions';
import type { Resolvers } from '../../generated/resolvers';
import { globalId } from '../../ids';
import { payload } from '../../payload';
import type { SourceModel } from './models';

export const sourceResolvers: Resolvers = {
  Query: {
    sources: async (_, _args, { api }) => (await api.get('/v1/sources')).data,
  },
  Mutation: {
    sourceSwitch: (_, { input }, context) =>
      payload(context, {}, async () => {
        const path = `/v1/sources/${lower(input.key)}`;
        const body = { enabled: input.isEnabled };
        const { data } = await context.api.send<{ data: SourceModel }>('PUT', path, { body });
        return { source: data };
      }),
  },
  Source: {
    id: (source) => globalId('Source', source.key),
    key: (source) => upper(source.key),
    isFree: (source) => source.is_free,
    urlSetting: (source) => source.url_setting,
    keySetting: (source) => source.key_setting,
    hasKey: (source) => source.has_key,
    isEnabled: (source) => source.enabled,
    lastCheckedAt: (source) => source.last_checked_at,
    lastSucceededAt: (source) => source.last_succeeded_at,
    lastError: (source) => source.last_error,
    isMissingRanges: (source) => source.is_missing_ranges,
  },
};
