import type { FastifyInstance } from 'fastify';
import type { Dispatcher } from 'undici';
import { ApiError } from '../api/platform/errors';
import { callerHeaders } from '../gateway/caller';

/** These are about one connection. The rest go back, among them those that keep a download from running. */
const HOP_HEADERS = ['connection', 'keep-alive', 'transfer-encoding'];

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
              'accept-encoding': request.headers['accept-encoding'],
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
        for (const [name, value] of Object.entries(response.headers))
          if (!HOP_HEADERS.includes(name)) void reply.header(name, value);
        return reply.status(response.statusCode).send(response.body);
      });
    }
    done();
  });
}
