import type { FastifyInstance } from 'fastify';
import type { Dispatcher } from 'undici';
import { ApiError } from '../api/platform/errors';
import { callerHeaders } from '../gateway/gateway';

const RETURNED_HEADERS = [
  'cache-control',
  'content-disposition',
  'content-type',
  'retry-after',
  'set-cookie',
];

/** Where the API is another process, passes on what a browser sends it directly: files and XSRF. */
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
            headers: { ...callerHeaders(request), 'content-type': request.headers['content-type'] },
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
