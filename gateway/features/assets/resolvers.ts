import { connection } from '../../connection';
import type { Context } from '../../context';
import { lower, lowerEach, upper } from '../../conversions';
import type { components } from '../../generated/api';
import type { Resolvers } from '../../generated/resolvers';
import { idOf } from '../../ids';
import type { AssetModel } from '../../models';
import { orNull } from '../../upstream';
import { reachOf } from '../companies/reach';
import { companyOf } from '../companies/references';
import { factsOf } from './facts';
import { assetListQuery, changeListQuery } from './filter';
import { assetMutations } from './mutations';

function detailsOf(
  asset: AssetModel,
  { loaders }: Context,
): Promise<components['schemas']['AssetDetails'] | null> {
  return loaders.byUuid('/v1/assets/details', asset.uuid);
}

const sightings = {
  firstSeenAt: (row: { first_seen_at: string }): string => row.first_seen_at,
  lastSeenAt: (row: { last_seen_at: string }): string => row.last_seen_at,
};

export const assetResolvers: Resolvers = {
  Query: {
    assets: (_, args, { api }) =>
      connection(args, { ...assetListQuery(args), ...reachOf(args.filter) }, (query) =>
        api.get('/v1/assets', { query }),
      ),

    asset: (_, { uuid }, { loaders }) => loaders.byUuid('/v1/assets', uuid),
  },
  Mutation: assetMutations,
  Company: {
    assets: ({ uuid }, args, { loaders }) =>
      connection(args, assetListQuery(args), (query) =>
        loaders.forParent('/v1/batches/company-assets', uuid, query),
      ),
    async assetSummary({ uuid }, _args, { loaders }) {
      const summary = await loaders.forParent('/v1/batches/company-asset-summaries', uuid, {});
      if (!summary) return null;
      return {
        counts: summary.counts.map(({ type, standing, count }) => ({
          type: upper(type),
          standing: upper(standing),
          count,
        })),
        couldNotCheckCount: summary.could_not_check_count,
        overLimitCount: summary.over_limit_count,
        providers: summary.providers,
      };
    },
    assetChanges: ({ uuid }, args, { loaders }) =>
      connection(args, changeListQuery(args.filter), (query) =>
        loaders.forParent('/v1/batches/company-changes', uuid, query),
      ),
    locations: ({ uuid }, args, { loaders }) =>
      connection(args, { standing: lowerEach(args.standings) }, (query) =>
        loaders.forParent('/v1/batches/company-locations', uuid, query),
      ),
  },
  Asset: {
    updatedAt: (asset) => asset.updated_at,
    ...sightings,
    id: idOf('Asset'),
    type: (asset) => upper(asset.type),
    company: companyOf,
    host: (asset, _args, { loaders }) => loaders.byUuid('/v1/assets', asset.parent_uuid),
    children: ({ uuid }, args, { loaders }) =>
      connection(args, { standing: lowerEach(args.standings) }, (query) =>
        loaders.forParent('/v1/batches/asset-children', uuid, query),
      ),
    facts: factsOf,
    standing: (asset) => upper(asset.standing),
    standingReason: (asset) => asset.standing_reason,
    review: (asset) => asset.review && upper(asset.review),
    isSeed: (asset) => asset.is_seed,
    isPrimary: (asset) => asset.is_primary,
    isDeclared: (asset) => asset.is_declared,
    isImported: (asset) => asset.is_imported,
    isMonitored: (asset) => asset.is_monitored,
    isOverLimit: (asset) => asset.is_over_limit,
    isAuthorised: (asset) => asset.is_authorised,
    isInScanningScope: (asset) => asset.in_scanning_scope,
    isDynamic: (asset) => asset.is_dynamic,
    ratingIndex: (asset) => asset.risk_index,
    rating: (asset) => asset.risk_rating,
    ratingBand: (asset) => upper(asset.rating_band),
    severity: (asset) => asset.severity && upper(asset.severity.name),
    riskCount: (asset) => asset.risk_count,
    async tags(asset, _args, { loaders }) {
      const tags = await Promise.all(
        asset.tags.map(({ uuid }) => orNull(loaders.byUuid('/v1/tags', uuid), 403)),
      );
      return tags.filter((tag) => tag !== null);
    },
    changedAt: (asset) => asset.changes_at,
    changes: ({ uuid }, args, { loaders }) =>
      connection(args, {}, (query) => loaders.forParent('/v1/batches/asset-changes', uuid, query)),
    via: (asset, _args, { loaders }) => loaders.byUuid('/v1/asset-maps', asset.via_link_uuid),
    links: ({ uuid }, args, { loaders }) =>
      connection(args, { direction: lower(args.direction), sort_by: 'relation' }, (query) =>
        loaders.forParent('/v1/batches/asset-links', uuid, query),
      ),
    chain: async (asset, _args, context) => (await detailsOf(asset, context))?.chain ?? [],
    records: async (asset, _args, context) => (await detailsOf(asset, context))?.records ?? [],
    checks: async (asset, _args, context) => (await detailsOf(asset, context))?.checks ?? [],
    unfinishedCheckCount: (asset) => asset.unfinished_check_count,
  },
  AssetLink: {
    ...sightings,
    from: (link, _args, { loaders }) => loaders.byUuid('/v1/assets', link.from.uuid),
    to: (link, _args, { loaders }) => loaders.byUuid('/v1/assets', link.to.uuid),
    relation: (link) => upper(link.relation),
    claim: (link) => upper(link.claim),
    endedAt: (link) => link.ended_at,
  },
  DnsRecord: sightings,
  AssetCheck: {
    outcome: (check) => check.outcome && upper(check.outcome),
    checkedAt: (check) => check.checked_at,
  },
  AssetChange: {
    asset: (change, _args, { loaders }) => loaders.byUuid('/v1/assets', change.asset.uuid),
    kind: (change) => upper(change.kind),
    isFromScan: (change) => change.scan_uuid !== null,
    createdAt: (change) => change.created_at,
  },
  AssetLocation: { addressCount: (location) => location.address_count },
};
