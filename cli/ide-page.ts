import { createHash } from 'node:crypto';
import { promisify } from 'node:util';
import { gunzip, gzip } from 'node:zlib';
import type { FastifyReply } from 'fastify';
import { acceptsGzip } from '../api/platform/http/compression';
import { contentPolicy } from '../api/platform/http/security-headers';

interface Page {
  gzipped: Buffer;
  etag: string;
  policy: string;
}

function digestOf(text: string): string {
  return createHash('sha256').update(text).digest('base64');
}

async function buildPage(): Promise<Page> {
  const { GRAPHIQL_OPTIONS, renderIde } = await import('../gateway/graphiql');
  const html = renderIde(GRAPHIQL_OPTIONS);
  const scripts = [...html.matchAll(/<script>(.*?)<\/script>/gs)].map(([, text = '']) => text);
  return {
    gzipped: await promisify(gzip)(html),
    etag: `W/"${digestOf(html)}"`,
    // Its editor writes style elements as it goes, and starts its workers from text in the page.
    policy: contentPolicy({
      'script-src': scripts.map((text) => `'sha256-${digestOf(text)}'`).join(' '),
      'style-src': "'unsafe-inline'",
      'worker-src': 'blob:',
    }),
  };
}

let page: Promise<Page> | undefined;

/** GraphiQL is 9 MB, so it is loaded and compressed once, when somebody first asks for it. */
export async function sendIde(reply: FastifyReply): Promise<FastifyReply> {
  const { gzipped, etag, policy } = await (page ??= buildPage());
  const { headers } = reply.request;
  void reply.type('text/html; charset=utf-8').headers({
    etag,
    'content-security-policy': policy,
    'cache-control': 'no-cache',
    vary: 'accept, accept-encoding',
  });
  if (headers['if-none-match'] === etag) return reply.status(304).send();
  return acceptsGzip(headers['accept-encoding'])
    ? reply.header('content-encoding', 'gzip').send(gzipped)
    : reply.send(await promisify(gunzip)(gzipped));
}
