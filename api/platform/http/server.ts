import { randomUUID } from 'node:crypto';
import { isIP } from 'node:net';
import Fastify, { type FastifyBaseLogger, type FastifyInstance } from 'fastify';
import type { Settings } from '../settings';
import { replyWithError } from './error-replies';
import { readQueryString } from './input';

/** Room for 1,000 uuids in an address. */
const MAX_ADDRESS_BYTES = 64 * 1024;

/** The HTTP server that the tiers of one process are mounted on. */
export function createServer(settings: Settings, log: FastifyBaseLogger): FastifyInstance {
  const server = Fastify({
    loggerInstance: log,
    // The gateway calls from the address that this process listens on.
    trustProxy: isIP(settings.host)
      ? `${settings.trustProxy},${settings.host}`
      : settings.trustProxy,
    http: { maxHeaderSize: 2 * MAX_ADDRESS_BYTES },
    routerOptions: { maxParamLength: MAX_ADDRESS_BYTES, querystringParser: readQueryString },
    frameworkErrors: replyWithError,
    genReqId({ headers }) {
      const given = headers['x-request-id'];
      return typeof given === 'string' && /^[\w-]{1,64}$/.test(given) ? given : randomUUID();
    },
  });
  server.setErrorHandler(replyWithError);
  server.addHook('onRequest', (request, reply, done) => {
    void reply.headers({
      'x-request-id': request.id,
      'x-content-type-options': 'nosniff',
      'x-frame-options': 'DENY',
      'referrer-policy': 'same-origin',
    });
    done();
  });
  return server;
}
