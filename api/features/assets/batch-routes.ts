import { z } from 'zod';
import { batchRoute } from '../../platform/http/batch';
import { commaList } from '../../platform/http/fields';
import { listFields, listOf } from '../../platform/http/list';
import type { Route } from '../../platform/http/route';
import { assetChange, changeFields, listChanges } from './change-log';
import { assetLink, linkFields, listLinks } from './links';
import { listLocations, location, locationFields } from './locations';
import { listAssets } from './queries';
import { asset, assetListFields, assetType, standing } from './schemas';
import { assetSummary, summariseAssets } from './summary';

export const assetBatchRoutes: Route[] = [
  batchRoute({
    name: 'company-assets',
    summary: 'List the assets of several companies',
    access: 'assets:viewAny',
    query: assetListFields,
    result: listOf(asset),
    load: (scope, parent, query) => listAssets(scope, { ...query, company_uuid: parent }),
  }),
  batchRoute({
    name: 'company-asset-summaries',
    summary: 'Count the assets of several companies by type and standing',
    access: 'assets:viewAny',
    query: {},
    result: assetSummary,
    load: summariseAssets,
  }),
  batchRoute({
    name: 'company-changes',
    summary: 'List the changes to the assets of several companies',
    access: 'assets:viewAny',
    query: changeFields,
    result: listOf(assetChange),
    load: (scope, parent, query) => listChanges(scope, { ...query, company_uuid: parent }),
  }),
  batchRoute({
    name: 'company-locations',
    summary: 'List the locations of several companies',
    access: 'assets:viewAny',
    query: locationFields,
    result: listOf(location),
    load: (scope, parent, query) => listLocations(scope, { ...query, company_uuid: parent }),
  }),
  batchRoute({
    name: 'asset-children',
    summary: 'List what is on each of several assets',
    access: 'assets:viewAny',
    query: {
      ...listFields('type'),
      type: commaList(assetType).optional(),
      standing: commaList(standing).optional(),
    },
    result: listOf(asset),
    load: (scope, parent, query) =>
      listAssets(scope, { ...query, all_companies: true, parent_uuid: parent }),
  }),
  batchRoute({
    name: 'asset-links',
    summary: 'List the links from, or to, each of several assets',
    access: 'assets:viewAny',
    query: { ...linkFields, direction: z.enum(['outgoing', 'incoming']).default('outgoing') },
    result: listOf(assetLink),
    load: (scope, parent, { direction, ...query }) =>
      listLinks(scope, {
        ...query,
        all_companies: true,
        ...(direction === 'outgoing' ? { from_uuid: parent } : { to_uuid: parent }),
      }),
  }),
  batchRoute({
    name: 'asset-changes',
    summary: 'List the changes to each of several assets',
    access: 'assets:viewAny',
    query: listFields('created_at'),
    result: listOf(assetChange),
    load: (scope, parent, query) =>
      listChanges(scope, { ...query, all_companies: true, asset_uuid: parent }),
  }),
];
