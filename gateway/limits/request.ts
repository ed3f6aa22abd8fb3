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

export interface TokenLimit {
  /** Requests a minute. */
  limit: number;
  /** Counts one, with those of every other gateway. Undefined when that cannot be done. */
  count(
    token: string,
    request: FastifyRequest,
  ): Promise<{ count: number; msLeft: number } | undefined>;
}

/** Counts each token's requests. A browser's are counted by the API, for its address. */
export function limitTokens(server: FastifyInstance, tokens: TokenLimit): void {
  const { limit } = tokens;
  server.addHook('onRequest', async (request, reply) => {
    const token = tokenOf(request);
    const used = token ? await tokens.count(token, request) : undefined;
    if (!used) return undefined;
    const retryAfter = Math.ceil(used.msLeft / 1000);
    void reply.headers({
      'x-ratelimit-limit': limit,
      'x-ratelimit-remaining': Math.max(0, limit - used.count),
      'x-ratelimit-reset': retryAfter,
    });
    if (used.count <= limit) return undefined;
    const message = `A token may send ${limit} GraphQL requests a minute. Try again in ${retryAfter} seconds.`;
    return refuse(reply.header('retry-after', retryAfter), 429, message, {
      code: 'TOO_MANY_REQUESTS',
      limit,
      retryAfter,
    });
  });
}
