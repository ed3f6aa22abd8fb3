import type { FastifyInstance } from 'fastify';
import type { Dispatcher } from 'undici';
import { ApiError } from '../api/platform/errors';
import { callerHeaders } from '../gateway/caller';

const RETURNED_HEADERS = [
  'cache-control',
  'content-disposition',
  'content-type',
  'retry-after',
  'set-cookie',
  'www-authenticate',
  'x-accel-buffering',
  'x-ratelimit-limit',
  'x-ratelimit-remaining',
  'x-ratelimit-reset',
];

/** Where the API is another process, passes on what browsers and REST clients send it directly. */
export async function mountApiProxy(server: FastifyInstance, api: () => Dispatcher): Promise<void> {
  await server.register((proxy, _options, done) => {
    proxy.removeAllContentTypeParsers();
    proxy.addContentTypeParser('*', (_request, _body, parsed) => parsed(null));
    for (const url of ['/v1/*', '/sanctum/*']) {
      proxy.all(url, async (request, reply) => {
        const response = await api()
          .request({
            method: request.method,
            path: request.url,
            headers: {
              ...callerHeaders(request),
              'content-type': request.headers['content-type'],
              'last-event-id': request.headers['last-event-id'],
            },
            body: ['GET', 'HEAD'].includes(request.method) ? undefined : request.raw,
          })
          .catch(() => {
            throw new ApiError(
              502,
              'UPSTREAM_UNAVAILABLE',
              'API is currently offline. Please wait for reconnection.',
            );
          });
        for (const name of RETURNED_HEADERS) {
          if (response.headers[name]) void reply.header(name, response.headers[name]);
        }
        return reply.status(response.statusCode).send(response.body);
      });
    }
    done();
  });
}
