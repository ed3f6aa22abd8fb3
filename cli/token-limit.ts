import type { FastifyRequest } from 'fastify';
import type { Dispatcher } from 'undici';
import { z } from 'zod';
import { countQuery, QUERY_COUNT_PATH } from '../api/platform/http/throttling';
import type { Services } from '../api/platform/services';
import type { Settings } from '../api/platform/settings/settings';
import type { Usage } from '../api/platform/throttles';
import { callerHeaders } from '../gateway/caller';
import type { TokenLimit } from '../gateway/limits/request';

const ANSWER_WITHIN_MS = 5000;

const usage = z.object({ count: z.number(), msLeft: z.number() });

/** Counted in this process where it has the database, and otherwise by the API. */
export function tokenLimitOf(
  { rateLimit, tokenRateLimit: limit }: Settings,
  services: Services | undefined,
  api: () => Dispatcher,
): TokenLimit | null {
  if (!rateLimit) return null;
  if (services) return { limit, count: (token) => countQuery(services.throttles, token, limit) };

  async function ask(token: string, request: FastifyRequest): Promise<Usage> {
    const { body } = await api().request({
      method: 'POST',
      path: QUERY_COUNT_PATH,
      headers: { ...callerHeaders(request), 'content-type': 'application/json' },
      body: JSON.stringify({ token, limit }),
      signal: AbortSignal.timeout(ANSWER_WITHIN_MS),
    });
    return usage.parse(await body.json());
  }
  // The query itself then meets the same trouble and reports it, or the API's own limit on the token.
  return { limit, count: (token, request) => ask(token, request).catch(() => undefined) };
}
