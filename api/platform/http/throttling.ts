import rateLimit from '@fastify/rate-limit';
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import { ApiError } from '../errors';
import type { Settings } from '../settings';

const MINUTE = 60_000;
const REQUESTS_AN_ADDRESS = 6000;
/** One GraphQL request makes several here, all with the same token. */
const CALLS_A_QUERY = 5;

type Throttle = (reply: FastifyReply, credentialUuid: string) => Promise<void>;

/** Limits each address, and gives the function that limits each credential. */
export async function mountThrottling(
  server: FastifyInstance,
  settings: Settings,
): Promise<Throttle> {
  if (!settings.rateLimit) return () => Promise.resolve();
  await server.register(rateLimit, {
    max: REQUESTS_AN_ADDRESS,
    timeWindow: MINUTE,
    errorResponseBuilder: (_request, { after }) =>
      new ApiError(429, 'TOO_MANY_REQUESTS', `Too many attempts. Try again in ${after}.`),
  });
  const limit = settings.tokenRateLimit * CALLS_A_QUERY;
  const keys = new WeakMap<FastifyRequest, string>();
  const count = server.createRateLimit({
    max: limit,
    timeWindow: MINUTE,
    keyGenerator: (request) => keys.get(request) ?? '',
  });
  return async (reply, credentialUuid) => {
    keys.set(reply.request, credentialUuid);
    const used = await count(reply.request);
    if (used.isAllowed) return;
    const { remaining, ttlInSeconds: seconds } = used;
    void reply.headers({
      'x-ratelimit-limit': limit,
      'x-ratelimit-remaining': remaining,
      'x-ratelimit-reset': seconds,
    });
    if (!used.isExceeded) return;
    void reply.header('retry-after', seconds);
    const message = `A token may make ${limit} REST calls a minute. Try again in ${seconds} seconds.`;
    throw new ApiError(429, 'TOO_MANY_REQUESTS', message, {}, { limit });
  };
}
