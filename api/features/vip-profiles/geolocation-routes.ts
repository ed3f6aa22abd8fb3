import { z } from 'zod';
import { found } from '../../platform/errors';
import { byUuid, commaList, item, storedUuid, uuid } from '../../platform/http/fields';
import { transferRoute, type Route } from '../../platform/http/route';
import { placesOf } from './geolocation';
import { geolocationRisks } from './schemas';

export const geolocationRoutes: Route[] = [
  transferRoute({
    method: 'GET',
    path: '/v1/vip-profiles/:uuid/geolocation-risks',
    summary: "Read where the IP addresses in a VIP's leaked credentials place them",
    access: 'vipProfiles:view',
    params: byUuid,
    response: item(geolocationRisks),
    async handle(inScope, { params, settings }) {
      const [own] = await placesOf(inScope, settings.mmdbPath, [params.uuid]);
      return { data: found(own, 'VIP profile').result };
    },
  }),
  transferRoute({
    method: 'GET',
    path: '/v1/batches/vip-geolocation-risks',
    summary: 'Read the geolocation risks of several VIPs',
    access: 'vipProfiles:view',
    query: z.strictObject({ parents: commaList(uuid) }),
    response: item(z.array(z.object({ uuid: storedUuid, result: geolocationRisks }))),
    handle: async (inScope, { query, settings }) => ({
      data: await placesOf(inScope, settings.mmdbPath, query.parents),
    }),
  }),
];
