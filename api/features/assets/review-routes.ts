import { z } from 'zod';
import { found } from '../../platform/errors';
import { byUuid, item, uuidList } from '../../platform/http/fields';
import { route, type Route } from '../../platform/http/route';
import type { AssetType } from './hosts';
import { reviewAssets } from './review';
import { asset, DECISIONS, type Decision } from './schemas';

const SUMMARIES: Record<Decision, (one: string) => string> = {
  approve: (one) => `Vouch for ${one} as the company's`,
  reject: (one) => `Put ${one} out of scope, with whatever hangs only from it`,
  unreject: (one) => `Take back the rejection of ${one}`,
};

function routesUnder(path: string, one: string, types?: AssetType[]): Route[] {
  return DECISIONS.map((decision) =>
    route({
      method: 'POST',
      path: `${path}/:uuid/${decision}`,
      summary: SUMMARIES[decision](one),
      access: 'assets:approve',
      params: byUuid,
      response: item(asset),
      async handle(scope, { params }) {
        const [reviewed] = await reviewAssets(scope, { uuids: [params.uuid], types }, decision);
        return { data: found(reviewed, 'Asset') };
      },
    }),
  );
}

export const reviewRoutes: Route[] = [
  ...routesUnder('/v1/assets', 'an asset'),
  ...routesUnder('/v1/ip-addresses', 'an IP address', ['ip_address']),
  route({
    method: 'POST',
    path: '/v1/assets/review',
    summary: 'Approve, reject or unreject several assets: all or nothing',
    access: 'assets:approve',
    body: z.object({ uuids: uuidList, decision: z.enum(DECISIONS) }),
    response: item(z.array(asset)),
    handle: async (scope, { body: { uuids, decision } }) => ({
      data: await reviewAssets(scope, { uuids }, decision),
    }),
  }),
];
