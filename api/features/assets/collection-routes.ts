import { z } from 'zod';
import type { Resource } from '../../platform/access/permissions';
import { found } from '../../platform/errors';
import { csvExportRoute } from '../../platform/http/csv';
import { byUuid, item } from '../../platform/http/fields';
import { listFields, listOf } from '../../platform/http/list';
import { route, type Route } from '../../platform/http/route';
import { assetColumns } from './csv';
import { editAssets } from './editing';
import { ASSET_TYPES, type AssetType } from './hosts';
import { listAssets, loadAssets } from './queries';
import {
  asset,
  assetEdit,
  assetFilterFields,
  assetListQuery,
  bulkAssetEdit,
  COMMON_SORT_KEYS,
  type Asset,
  type AssetListQuery,
} from './schemas';

interface Collection {
  /** Its path under /v1, and its export's file name. */
  name: string;
  /** What one of them is called, with its article. */
  one: string;
  many: string;
  /** Every type unless given. */
  types?: AssetType[];
  /** Whose permissions apply: those of `assets` unless given. */
  resource?: Resource;
  query?: z.ZodType<AssetListQuery>;
}

const typedQuery = z.strictObject({ ...listFields(...COMMON_SORT_KEYS), ...assetFilterFields });

const COLLECTIONS: Collection[] = [
  { name: 'assets', one: 'an asset', many: 'assets', query: assetListQuery },
  {
    name: 'domains',
    one: 'a domain',
    many: 'domains and sub-domains',
    types: ['domain', 'sub_domain'],
    resource: 'domains',
  },
  {
    name: 'ip-addresses',
    one: 'an IP address',
    many: 'IP addresses',
    types: ['ip_address'],
    resource: 'ipAddresses',
  },
  {
    name: 'ports',
    one: 'a port',
    many: 'ports',
    types: ['port'],
    query: typedQuery.extend(listFields(...COMMON_SORT_KEYS, 'port')),
  },
  {
    name: 'web-applications',
    one: 'a web application',
    many: 'web applications',
    types: ['web_application'],
  },
  { name: 'asset-software', one: 'a piece of software', many: 'software', types: ['software'] },
  {
    name: 'storage-buckets',
    one: 'a storage bucket',
    many: 'storage buckets',
    types: ['storage_bucket'],
  },
  {
    name: 'social-media-accounts',
    one: 'a social media account',
    many: 'social media accounts',
    types: ['social_media_account'],
  },
  {
    name: 'git-repos',
    one: 'a git repository',
    many: 'git repositories',
    types: ['git_repository'],
  },
];

function routesOf(collection: Collection): Route[] {
  const { name, one, many, types, resource = 'assets', query: listQuery = typedQuery } = collection;
  const path = `/v1/${name}`;
  return [
    route({
      method: 'GET',
      path,
      summary: `List ${many}`,
      access: `${resource}:viewAny`,
      query: listQuery,
      response: listOf(asset),
      handle: (scope, { query }) => listAssets(scope, query, types),
    }),
    csvExportRoute<AssetListQuery, Asset>({
      path: `${path}/csv`,
      summary: `Export ${many} as CSV`,
      access: `${resource}:viewAny`,
      fileName: name,
      query: listQuery,
      list: (scope, query) => listAssets(scope, query, types),
      columns: assetColumns(types ?? ASSET_TYPES),
    }),
    route({
      method: 'GET',
      path: `${path}/:uuid`,
      summary: `Read ${one}`,
      access: `${resource}:view`,
      params: byUuid,
      response: item(asset),
      handle: async (scope, { params }) => ({
        data: found((await loadAssets(scope, [params.uuid], types))[0], 'Asset'),
      }),
    }),
    route({
      method: 'PUT',
      path: `${path}/:uuid`,
      summary: `Rate or tag ${one}`,
      access: `${resource}:update`,
      params: byUuid,
      body: assetEdit,
      response: item(asset),
      handle: async (scope, { params, body }) => ({
        data: found((await editAssets(scope, { uuids: [params.uuid], types }, body))[0], 'Asset'),
      }),
    }),
    route({
      method: 'PUT',
      path,
      summary: `Rate or tag ${many}: all or nothing`,
      access: `${resource}:update`,
      body: bulkAssetEdit,
      response: item(z.array(asset)),
      handle: async (scope, { body }) => ({
        data: await editAssets(scope, { uuids: body.uuids, types }, body),
      }),
    }),
  ];
}

export const collectionRoutes: Route[] = [
  ...COLLECTIONS.flatMap(routesOf),
  route({
    method: 'GET',
    path: '/v1/companies/:uuid/git-repos',
    summary: "List a company's git repositories",
    access: 'assets:viewAny',
    params: byUuid,
    query: z.strictObject(listFields('value')),
    response: listOf(asset),
    handle: (scope, { params, query }) =>
      listAssets(scope, { ...query, company_uuid: params.uuid }, ['git_repository']),
  }),
];
