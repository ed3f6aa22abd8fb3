import { z } from 'zod';
import { byUuid, changedCount, item, noContent, uuid, uuidList } from '../../platform/http/fields';
import { route, type Route } from '../../platform/http/route';
import { declareAsset, withdrawAssets, type DeclarableType } from './declaring';
import { asset } from './schemas';

const declaration = z.object({
  value: z.string().trim().min(1).max(2048).describe('Its address, in any common spelling.'),
  company_uuid: uuid.optional(),
});

function routesUnder(path: string, one: string, type: DeclarableType): Route[] {
  return [
    route({
      method: 'POST',
      path,
      summary: `Add ${one} by hand`,
      access: 'assets:create',
      status: 201,
      body: declaration,
      response: item(asset),
      handle: async (scope, { body }) => ({ data: await declareAsset(scope, type, body) }),
    }),
    route({
      method: 'DELETE',
      path: `${path}/:uuid`,
      summary: `Remove ${one} that was added by hand`,
      access: 'assets:delete',
      status: 204,
      params: byUuid,
      response: noContent,
      async handle(scope, { params }) {
        await withdrawAssets(scope, { uuids: [params.uuid], types: [type] });
        return undefined;
      },
    }),
  ];
}

export const declaringRoutes: Route[] = [
  ...routesUnder('/v1/web-applications', 'a web application', 'web_application'),
  ...routesUnder('/v1/storage-buckets', 'a storage bucket', 'storage_bucket'),
  ...routesUnder('/v1/git-repos', 'a git repository', 'git_repository'),
  ...routesUnder('/v1/social-media-accounts', 'a social media account', 'social_media_account'),
  route({
    method: 'DELETE',
    path: '/v1/assets',
    summary: 'Remove several assets that were added by hand: all or nothing',
    access: 'assets:delete',
    body: z.object({ uuids: uuidList }),
    response: changedCount,
    handle: async (scope, { body }) => ({ data: { count: await withdrawAssets(scope, body) } }),
  }),
];
