import rateLimit, {
  type FastifyRateLimitStore,
  type FastifyRateLimitStoreCtor,
} from '@fastify/rate-limit';
import type { FastifyInstance, FastifyReply } from 'fastify';
import { z } from 'zod';
import { ApiError } from '../errors';
import type { Services } from '../services';
import type { Throttles, Usage } from '../throttles';
import { hashToken } from '../tokens';
import { parseInput } from './input';

const MINUTE = 60_000;
const REQUESTS_AN_ADDRESS = 6000;
/** One GraphQL request makes several here, all with the same token. */
const CALLS_A_QUERY = 5;

/** Outside /v1, so no gateway passes it on. A caller can spend only a token that they hold. */
export const QUERY_COUNT_PATH = '/internal/query-counts';

type Throttle = (reply: FastifyReply, credentialUuid: string) => Promise<void>;

const ownRoute = z.object({ routeInfo: z.object({ method: z.string(), url: z.string() }) });
const queryCount = z.object({ token: z.string().max(10_000), limit: z.int().min(1) });

function storeOn(throttles: Throttles): FastifyRateLimitStoreCtor {
  return class Store implements FastifyRateLimitStore {
    private readonly route: string;

    constructor(options: object) {
      const { method = '', url = '' } = ownRoute.safeParse(options).data?.routeInfo ?? {};
      this.route = `${method} ${url}`;
    }

    incr(...[address, done, , max]: Parameters<FastifyRateLimitStore['incr']>): void {
      throttles
        .count(`address ${address} ${this.route}`, max)
        .then(({ count, msLeft }) => done(null, { current: count, ttl: msLeft }), done);
    }

    child(options: object): FastifyRateLimitStore {
      return new Store(options);
    }
  };
}

/** Counts one GraphQL request of a token. The key holds the limit, so a caller who names another changes nothing. */
export function countQuery(throttles: Throttles, token: string, limit: number): Promise<Usage> {
  return throttles.count(`queries ${limit} ${hashToken(token)}`, limit);
}

/** A gateway has no database, so it does its counting here. */
function mountQueryCounts(server: FastifyInstance, throttles: Throttles): void {
  server.post(
    QUERY_COUNT_PATH,
    { config: { rateLimit: { max: REQUESTS_AN_ADDRESS } } },
    (request) => {
      const { token, limit } = parseInput(queryCount, request.body ?? {});
      return countQuery(throttles, token, limit);
    },
  );
}

/** Limits each address, and gives the function that limits each credential. */
export async function mountThrottling(
  server: FastifyInstance,
  { settings, throttles }: Services,
): Promise<Throttle> {
  if (settings.rateLimit) {
    await server.register(rateLimit, {
      max: REQUESTS_AN_ADDRESS,
      timeWindow: MINUTE,
      store: storeOn(throttles),
      errorResponseBuilder: (_request, { after }) =>
        new ApiError(429, 'TOO_MANY_REQUESTS', `Too many attempts. Try again in ${after}.`),
    });
  }
  mountQueryCounts(server, throttles);
  if (!settings.rateLimit) return () => Promise.resolve();

  const limit = settings.tokenRateLimit * CALLS_A_QUERY;
  return async (reply, credentialUuid) => {
    const { count, msLeft } = await throttles.count(`credential ${credentialUuid}`, limit);
    const seconds = Math.ceil(msLeft / 1000);
    void reply.headers({
      'x-ratelimit-limit': limit,
      'x-ratelimit-remaining': Math.max(0, limit - count),
      'x-ratelimit-reset': seconds,
    });
    if (count <= limit) return;
    void reply.header('retry-after', seconds);
    const message = `A token may make ${limit} REST calls a minute. Try again in ${seconds} seconds.`;
    throw new ApiError(429, 'TOO_MANY_REQUESTS', message, {}, { limit });
  };
}
