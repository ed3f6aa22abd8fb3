import { connection } from '../../connection';
import type { Context } from '../../context';
import { lower, upper } from '../../conversions';
import type { Resolvers, SourceKey } from '../../generated/resolvers';
import { globalId, idOf } from '../../ids';
import { payload } from '../../payload';
import { companyOf } from '../companies/references';
import type { SourceModel } from './models';

async function sourceOf({ api }: Context, key: SourceKey): Promise<SourceModel | null> {
  const { data } = await api.get('/v1/sources');
  return data.find((source) => source.key === lower(key)) ?? null;
}

export const sourceResolvers: Resolvers = {
  Query: {
    sources: async (_, _args, { api }) => (await api.get('/v1/sources')).data,
    source: (_, { key }, context) => sourceOf(context, key),
  },
  Mutation: {
    sourceSwitch: (_, { input }, context) =>
      payload(context, {}, async () => {
        const path = `/v1/sources/${lower(input.key)}`;
        const body = { enabled: input.isEnabled };
        const { data } = await context.api.send<{ data: SourceModel }>('PUT', path, { body });
        return { source: data };
      }),
    sourceVisibilityChange: (_, { input }, context) =>
      payload(context, {}, async () => {
        const uuid = (await sourceOf(context, input.key))?.uuid;
        const body = {
          visible_in_admin: input.isVisibleInAdmin ?? undefined,
          visible_to_customers: input.isVisibleToCustomers ?? undefined,
        };
        return {
          source: (await context.api.put('/v1/external-search-sources/{uuid}', { uuid, body }))
            .data,
        };
      }),
  },
  Source: {
    id: (source) => globalId('Source', source.key),
    key: (source) => upper(source.key),
    category: (source) => upper(source.category),
    isFree: (source) => source.is_free,
    urlSetting: (source) => source.url_setting,
    keySetting: (source) => source.key_setting,
    hasKey: (source) => source.has_key,
    isEnabled: (source) => source.enabled,
    lastCheckedAt: (source) => source.last_checked_at,
    lastSucceededAt: (source) => source.last_succeeded_at,
    lastError: (source) => source.last_error,
    isMissingRanges: (source) => source.is_missing_ranges,
    isVisibleInAdmin: (source) => source.visible_in_admin,
    isVisibleToCustomers: (source) => source.visible_to_customers,
    requests: ({ uuid }, args, { loaders }) =>
      connection(args, {}, (query) =>
        loaders.forParent('/v1/batches/source-requests', uuid, query),
      ),
  },
  SourceRequest: {
    id: idOf('SourceRequest'),
    company: companyOf,
    statusCode: (request) => request.response_status_code,
    body: (request) => request.response_body,
    durationMs: (request) => request.duration_ms,
    isDemo: (request) => request.is_demo,
    createdAt: (request) => request.created_at,
  },
};
