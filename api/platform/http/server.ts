import { randomUUID } from 'node:crypto';
import { isIP } from 'node:net';
import Fastify, {
  type FastifyBaseLogger,
  type FastifyInstance,
  type FastifyRequest,
} from 'fastify';
import type { Settings } from '../settings/settings';
import { StorageFailure } from '../storage/s3-client';
import { compressAnswers } from './compression';
import { replyWithError } from './error-replies';
import { readQueryString } from './input';
import { securityHeaders } from './security-headers';

/** Room for 1,000 uuids in an address. */
const MAX_ADDRESS_BYTES = 64 * 1024;

/** Without a reset link's token, and the values in its query string, which may be a token or somebody's address. */
export function addressToLog(request: FastifyRequest): string {
  return request.url.replace(/=[^&]*/g, '').replace(/(\/password-reset\/)[^/?]+/, '$1-');
}

function describeRequest(request: FastifyRequest): object {
  return { method: request.method, url: addressToLog(request), remoteAddress: request.ip };
}

/** The HTTP server that the tiers of one process are mounted on. */
export function createServer(settings: Settings, log: FastifyBaseLogger): FastifyInstance {
  const server = Fastify({
    loggerInstance: log.child({}, { serializers: { req: describeRequest } }),
    // The gateway calls from the address that this process listens on.
    trustProxy: isIP(settings.host)
      ? `${settings.trustProxy},${settings.host}`
      : settings.trustProxy,
    http: { maxHeaderSize: 2 * MAX_ADDRESS_BYTES },
    routerOptions: { maxParamLength: MAX_ADDRESS_BYTES, querystringParser: readQueryString },
    // One that arrives on an open connection during a stop is served, and the connection then closed.
    return503OnClosing: false,
    frameworkErrors: replyWithError,
    genReqId({ headers }) {
      const given = headers['x-request-id'];
      return typeof given === 'string' && /^[\w-]{1,64}$/.test(given) ? given : randomUUID();
    },
  });
  server.setErrorHandler(replyWithError);
  const headers = securityHeaders(settings);
  server.addHook('onRequest', (request, reply, done) => {
    void reply.headers(headers).header('x-request-id', request.id);
    done();
  });
  server.addHook('onError', (request, _reply, error, done) => {
    if (error instanceof StorageFailure) request.log.error({ err: error }, 'The file store failed');
    done();
  });
  compressAnswers(server);
  return server;
}
