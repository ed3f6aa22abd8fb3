import { z } from 'zod';
import { csvExportRoute } from '../../platform/http/csv';
import { commaList, item, uuid } from '../../platform/http/fields';
import { listOf } from '../../platform/http/list';
import { route, transferRoute, type Route } from '../../platform/http/route';
import { assetBatchRoutes } from './batch-routes';
import { assetChange, CHANGE_COLUMNS, changeListQuery, listChanges } from './change-log';
import { collectionRoutes } from './collection-routes';
import { declaringRoutes } from './declaring-routes';
import { assetDetails, loadDetails } from './details';
import { assetLink, linkListQuery, listLinks } from './links';
import { listLocations, location, locationListQuery } from './locations';
import { listedRecord, listRecords, recordListQuery } from './records';
import { reviewRoutes } from './review-routes';

export const assetRoutes: Route[] = [
  ...collectionRoutes,
  ...reviewRoutes,
  ...declaringRoutes,
  ...assetBatchRoutes,
  transferRoute({
    method: 'GET',
    path: '/v1/assets/details',
    summary: 'Read the chain from its seed, the DNS records and the checks of each asset',
    access: 'assets:view',
    query: z.strictObject({ uuids: commaList(uuid) }),
    response: item(z.array(assetDetails)),
    handle: async (inScope, { query, settings }) => ({
      data: await inScope((scope) => loadDetails(scope, settings, query.uuids)),
    }),
  }),
  route({
    method: 'GET',
    path: '/v1/asset-maps',
    summary: 'List the links between assets, with how each was discovered',
    access: 'assets:viewAny',
    query: linkListQuery,
    response: listOf(assetLink),
    handle: (scope, { query }) => listLinks(scope, query),
  }),
  route({
    method: 'GET',
    path: '/v1/dns-records',
    summary: 'List DNS records',
    access: 'assets:viewAny',
    query: recordListQuery,
    response: listOf(listedRecord),
    handle: (scope, { query }) => listRecords(scope, query),
  }),
  route({
    method: 'GET',
    path: '/v1/changes',
    summary: 'List what was added to the inventory, removed from it or changed',
    access: 'assets:viewAny',
    query: changeListQuery,
    response: listOf(assetChange),
    handle: (scope, { query }) => listChanges(scope, query),
  }),
  csvExportRoute({
    path: '/v1/changes/csv',
    summary: 'Export changes to the inventory as CSV',
    access: 'assets:viewAny',
    fileName: 'asset-changes',
    query: changeListQuery,
    list: listChanges,
    columns: CHANGE_COLUMNS,
  }),
  route({
    method: 'GET',
    path: '/v1/locations',
    summary: 'Count IP addresses by country and city',
    access: 'assets:viewAny',
    query: locationListQuery,
    response: listOf(location),
    handle: (scope, { query }) => listLocations(scope, query),
  }),
];
