import { connection } from '../../connection';
import type { Context } from '../../context';
import { lower, upper, withoutNulls } from '../../conversions';
import type { components } from '../../generated/api';
import type { LicenceLimitInput, Resolvers, TierLimits } from '../../generated/resolvers';
import { idOf, uuidOf } from '../../ids';
import type { CompanyModel } from '../../models';
import { payload } from '../../payload';
import { companyOf } from '../companies/references';
import { LIMIT_KINDS } from './kinds';
import type { LicenceLimitModel } from './models';

type Rest = components['schemas'];

/** The part of a licence that has to be counted, and so is not in a company's row. */
function detailsOf(companyUuid: string, { loaders }: Context): Promise<Rest['License'] | null> {
  return loaders.byUuid('/v1/licenses', companyUuid);
}

async function usageOf(
  { companyUuid, key }: LicenceLimitModel,
  context: Context,
): Promise<Rest['LicenseLimit'] | undefined> {
  return (await detailsOf(companyUuid, context))?.limits.find((limit) => limit.key === key);
}

function limitsIn(given: readonly LicenceLimitInput[]): Record<string, number> {
  return Object.fromEntries(
    Object.entries(LIMIT_KINDS).flatMap(([key, kind]) =>
      given.filter((limit) => limit.kind === kind).map(({ maximum }) => [key, maximum]),
    ),
  );
}

function presentTier({ acl_name: tier, limits }: Rest['LicenseTier']): TierLimits {
  return {
    tier: upper(tier),
    limits: limits.map(({ key, limit, built_in: builtIn }) => ({
      kind: LIMIT_KINDS[key],
      maximum: limit,
      builtIn,
    })),
  };
}

async function changed(
  { loaders }: Context,
  uuid: string,
): Promise<{ company: CompanyModel | null }> {
  return { company: await loaders.byUuid('/v1/companies', uuid) };
}

export const licenceResolvers: Resolvers = {
  Query: {
    licenceTiers: async (_, _args, { loaders }) =>
      (await loaders.whole('/v1/license-tiers')).map(presentTier),
    upgradeRequests(_, args, { api }) {
      const { companyUuid, organisationUuid, isOpen } = withoutNulls(args.filter ?? {});
      const filter = {
        company_uuid: companyUuid,
        organisation_uuid: organisationUuid,
        is_open: isOpen,
      };
      return connection(args, filter, (query) =>
        api.get('/v1/license-upgrade-requests', { query }),
      );
    },
  },
  Workspace: {
    upgradeRequests({ company, organisation }, args, { api }) {
      const whose = organisation
        ? { organisation_uuid: organisation.uuid }
        : { company_uuid: company?.uuid };
      return connection(args, { ...whose, is_open: true }, (query) =>
        api.get('/v1/license-upgrade-requests', { query }),
      );
    },
  },
  Mutation: {
    licenceBlocksChange: (_, { input }, context) =>
      payload(context, {}, async () => {
        const body = { company_uuid: uuidOf('Company', input.id), block_count: input.blocks };
        await context.api.put('/v1/license-blocks', { body });
        return changed(context, body.company_uuid);
      }),
    licenceAddonChange: (_, { input: { id, kind, quantity } }, context) =>
      payload(context, {}, async () => {
        const body = { company_uuid: uuidOf('Company', id), label: lower(kind), quantity };
        await context.api.put('/v1/license-addons', { body });
        return changed(context, body.company_uuid);
      }),
    licenceLimitsChange: (_, { input }, context) =>
      payload(context, {}, async () => {
        const call = {
          uuid: uuidOf('Company', input.id),
          body: { license_limits: limitsIn(input.limits) },
        };
        return { company: (await context.api.put('/v1/companies/{uuid}', call)).data };
      }),
    licenceTierChange: (_, { input }, context) =>
      payload(context, { tiers: [] }, async () => {
        const call = { key: lower(input.tier), body: { limits: limitsIn(input.limits) } };
        return {
          tiers: (await context.api.put('/v1/license-tiers/{tier}', call)).data.map(presentTier),
        };
      }),
    upgradeRequestCreate: (_, { input }, context) =>
      payload(context, {}, async () => {
        const { companyId, ...text } = withoutNulls(input);
        const body = { ...text, company_uuid: uuidOf('Company', companyId, 'companyId') };
        return {
          upgradeRequest: (await context.api.post('/v1/license-upgrade-requests', { body })).data,
        };
      }),
    upgradeRequestClose: (_, { input }, context) =>
      payload(context, {}, async () => {
        const uuid = uuidOf('UpgradeRequest', input.id);
        return {
          upgradeRequest: (
            await context.api.post('/v1/license-upgrade-requests/{uuid}/close', { uuid })
          ).data,
        };
      }),
  },
  Licence: {
    tier: ({ license }) => upper(license.acl_name),
    expiresAt: ({ license }) => license.expires_at,
    isExpired: ({ expired }) => expired,
    limits: ({ uuid, license }) => license.limits.map((limit) => ({ ...limit, companyUuid: uuid })),
    blocks: ({ license }) => license.block_count,
    async pool({ uuid, is_master: isMaster }, _args, context) {
      const pool = isMaster ? (await detailsOf(uuid, context))?.pool : null;
      return pool ? { ...pool, handedOut: pool.handed_out } : null;
    },
    addons: async ({ uuid }, _args, context) =>
      (await detailsOf(uuid, context))?.addons.map(({ label, quantity }) => ({
        kind: upper(label),
        quantity,
      })) ?? null,
    takedownsUsed: async ({ uuid }, _args, context) =>
      (await detailsOf(uuid, context))?.takedowns_used ?? null,
    salesEmail: async ({ uuid }, _args, context) =>
      (await detailsOf(uuid, context))?.sales_email ?? null,
  },
  LicenceLimit: {
    kind: ({ key }) => LIMIT_KINDS[key],
    maximum: ({ limit }) => limit,
    used: async (limit, _args, context) => (await usageOf(limit, context))?.used ?? null,
    override: async (limit, _args, context) => (await usageOf(limit, context))?.override ?? null,
  },
  UpgradeRequest: {
    id: idOf('UpgradeRequest'),
    company: companyOf,
    organisation: (request, _args, { loaders }) =>
      loaders.byUuid('/v1/organisations', request.organisation_uuid),
    requesterName: (request) => request.requester_name,
    requesterEmail: (request) => request.requester_email,
    createdAt: (request) => request.created_at,
    closedAt: (request) => request.closed_at,
  },
};
