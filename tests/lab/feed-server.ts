import { once } from 'node:events';
import { createServer, type IncomingHttpHeaders } from 'node:http';
import { bodyOf } from './request-body';

export interface FeedRequest {
  feed: string;
  path: string;
  query: URLSearchParams;
  headers: IncomingHttpHeaders;
  body: string;
  at: number;
}

interface FeedReply {
  status?: number;
  headers?: Record<string, string>;
  body?: string | Buffer;
  /** Hangs up half-way through the body. */
  isCut?: boolean;
}

export type Answer = (request: FeedRequest) => FeedReply | string | Promise<FeedReply | string>;

/** Imitates the feeds' services on loopback. A test says how it answers. */
export async function startFeedServer() {
  const requests: FeedRequest[] = [];
  let answer: Answer = () => ({ status: 404 });
  const server = createServer(async (incoming, response) => {
    const { pathname, searchParams: query } = new URL(incoming.url, 'http://feeds');
    const [, feed, path] = /^\/(\w+)(.*)$/.exec(pathname);
    const sent = await bodyOf(incoming);
    if (!sent) return;
    const request = {
      feed,
      path,
      query,
      headers: incoming.headers,
      body: sent.toString(),
      at: Date.now(),
    };
    requests.push(request);
    const reply = await answer(request);
    const {
      status = 200,
      headers,
      body = '',
      isCut,
    } = typeof reply === 'string' ? { body: reply } : reply;
    response.writeHead(status, headers);
    if (isCut) response.write(body.slice(0, body.length / 2), () => response.destroy());
    else response.end(body);
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  return {
    origin: `http://127.0.0.1:${server.address().port}`,
    /** Those since the answer was last set. */
    requests,
    answer(next: Answer) {
      answer = next;
      requests.length = 0;
    },
    async stop() {
      server.close().closeAllConnections();
      await once(server, 'close');
    },
  };
}
