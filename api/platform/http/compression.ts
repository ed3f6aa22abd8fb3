import { gzip } from 'node:zlib';
import type { FastifyInstance } from 'fastify';

/** Smaller answers gain little. Those that hold a secret are small too, and their length then tells nothing of it. */
const SMALLEST = 4096;
const LEVEL = 3;

export function acceptsGzip(header: string | undefined): boolean {
  return /(^|,)\s*gzip\s*(,|$|;\s*q=(1|0\.\d*[1-9]))/i.test(header ?? '');
}

/** Compresses large JSON answers, off the main thread. Files are compressed by the build. */
export function compressAnswers(server: FastifyInstance): void {
  server.addHook('onSend', (request, reply, payload, done) => {
    const isLarge = typeof payload === 'string' && payload.length >= SMALLEST;
    if (!isLarge || !String(reply.getHeader('content-type')).includes('json')) return done();
    void reply.header('vary', 'accept-encoding');
    if (!acceptsGzip(request.headers['accept-encoding'])) return done();
    gzip(payload, { level: LEVEL }, (error, bytes) => {
      if (error) return done();
      void reply.header('content-encoding', 'gzip').removeHeader('content-length');
      done(null, bytes);
    });
  });
}
