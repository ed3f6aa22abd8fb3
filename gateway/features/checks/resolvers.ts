import { connection } from '../../connection';
import { sortQuery, upper, withoutNulls } from '../../conversions';
import type { Resolvers } from '../../generated/resolvers';
import { globalId, idOf, uuidOf } from '../../ids';
import { payload } from '../../payload';
import { checkTypeOf, REST_CHECK_TYPES } from '../risks/filter';

const SORT_KEYS = { POSITION: 'position', NAME: 'name', FREQUENCY: 'frequency' } as const;

export const checkResolvers: Resolvers = {
  Query: {
    checks(_, args, { api }) {
      const filter = { search: args.search ?? undefined, ...sortQuery(args.sort, SORT_KEYS) };
      return connection(args, filter, (query) => api.get('/v1/checks', { query }));
    },
  },
  Company: {
    checks: ({ uuid }, _args, { loaders }) =>
      loaders.forParent('/v1/batches/company-checks', uuid, {}),
  },
  Mutation: {
    checkUpdate: (_, { input }, context) =>
      payload(context, {}, async () => {
        const { id, type, maxTargetsPerRun, isPro, isEnabled, isVisibleToCustomers, ...same } =
          withoutNulls(input);
        const body = {
          ...same,
          type: type && REST_CHECK_TYPES[type],
          max_targets_per_run: maxTargetsPerRun,
          is_pro: isPro,
          enabled: isEnabled,
          visible_to_customers: isVisibleToCustomers,
        };
        return {
          check: (await context.api.put('/v1/checks/{uuid}', { uuid: uuidOf('Check', id), body }))
            .data,
        };
      }),
  },
  Check: {
    id: idOf('Check'),
    type: (check) => checkTypeOf({ check_type: check.type }),
    maxTargetsPerRun: (check) => check.max_targets_per_run,
    isPro: (check) => check.is_pro,
    isEnabled: (check) => check.enabled,
    isVisibleToCustomers: (check) => check.visible_to_customers,
    jobClass: (check) => check.job_class,
    status: (check) => upper(check.status),
    lastCheckedAt: (check) => check.last_checked_at,
    async plugins(check, _args, { loaders }) {
      const plugins = await Promise.all(
        check.plugin_uuids.map((uuid) => loaders.byUuid('/v1/osint-plugins', uuid)),
      );
      return plugins.filter((plugin) => plugin !== null);
    },
  },
  CompanyCheck: {
    id: (check) => globalId('CompanyCheck', `${check.company_uuid}/${check.uuid}`),
    type: (check) => checkTypeOf({ check_type: check.type }),
    isPro: (check) => check.is_pro,
    isVisibleToCustomers: (check) => check.visible_to_customers,
    status: (check) => upper(check.status),
    result: (check) => upper(check.result ?? 'never_run'),
    openRiskCount: (check) => check.open_risks_count,
    lastCheckedAt: (check) => check.last_checked_at,
    nextCheckAt: (check) => check.next_check_at,
    sources: (check) => check.sources.map(({ name, enabled }) => ({ name, isEnabled: enabled })),
  },
};
