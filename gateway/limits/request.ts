import { createHash } from 'node:crypto';
import rateLimit from '@fastify/rate-limit';
import type { FastifyError, FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';

export const MAX_BODY_BYTES = 1024 * 1024;

function refuse(
  reply: FastifyReply,
  status: number,
  message: string,
  extensions: object,
): FastifyReply {
  return reply.status(status).send({ errors: [{ message, extensions }] });
}

/** What Fastify refuses before Yoga sees it, as a GraphQL client expects to be told. */
export function replyWithRefusal(
  error: FastifyError,
  request: FastifyRequest,
  reply: FastifyReply,
): FastifyReply {
  const { statusCode: status = 500 } = error;
  if (status === 413) {
    const actual = Number(request.headers['content-length']) || undefined;
    const message = `A request may have ${MAX_BODY_BYTES} bytes. Send files to /v1.`;
    return refuse(reply, status, message, {
      code: 'BODY_TOO_LARGE',
      limit: MAX_BODY_BYTES,
      actual,
    });
  }
  if (status < 500) return refuse(reply, status, error.message, { code: 'BAD_REQUEST' });
  request.log.error({ err: error }, 'GraphQL request failed');
  return refuse(reply, 500, 'Unexpected error.', { code: 'INTERNAL_SERVER_ERROR' });
}

function tokenOf(request: FastifyRequest): string | undefined {
  return /^Bearer\s*(.+)$/i.exec(request.headers.authorization ?? '')?.[1];
}

/** Counts each token's requests. A browser's are counted by the API, for its address. */
export async function limitTokens(server: FastifyInstance, limit: number): Promise<void> {
  await server.register(rateLimit, { global: false });
  const count = server.createRateLimit({
    max: limit,
    timeWindow: 60_000,
    keyGenerator: (request) =>
      createHash('sha256')
        .update(tokenOf(request) ?? '')
        .digest('base64url'),
  });
  server.addHook('onRequest', async (request, reply) => {
    const used = tokenOf(request) ? await count(request) : undefined;
    if (!used || used.isAllowed) return undefined;
    const { remaining, ttlInSeconds: retryAfter } = used;
    void reply.headers({
      'x-ratelimit-limit': limit,
      'x-ratelimit-remaining': remaining,
      'x-ratelimit-reset': retryAfter,
    });
    if (!used.isExceeded) return undefined;
    const message = `A token may send ${limit} GraphQL requests a minute. Try again in ${retryAfter} seconds.`;
    return refuse(reply.header('retry-after', retryAfter), 429, message, {
      code: 'TOO_MANY_REQUESTS',
      limit,
      retryAfter,
    });
  });
}
