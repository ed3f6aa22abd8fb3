import { once } from 'node:events';
import { createServer, request, type IncomingMessage, type ServerResponse } from 'node:http';
import type { Socket } from 'node:net';
import type { Duplex } from 'node:stream';
import { hasFailed, OutboundFailure } from '../outbound/failure';
import { hostnameOf } from '../outbound/hostname';
import type { Outbound } from '../outbound/outbound';

export interface ProxyLimits {
  maxConnections: number;
  /** Sent and received, over all connections. */
  maxBytes: number;
}

export interface BrowserProxy {
  port: number;
  /** Why each `host:port` that the browser asked for was not reached. */
  failures: ReadonlyMap<string, OutboundFailure>;
  /** Whether a limit ended the traffic early. */
  isExhausted(): boolean;
  close(): Promise<void>;
}

/** These concern the hop to the proxy only. */
const HOP_HEADERS = /^(proxy-.*|connection|keep-alive|upgrade|te)$/i;

function endToEnd(rawHeaders: readonly string[]): string[] {
  return rawHeaders.filter((_, index) => !HOP_HEADERS.test(rawHeaders[index - (index % 2)] ?? ''));
}

export function authorityOf(url: URL): string {
  return `${url.hostname}:${url.port || (url.protocol === 'https:' ? 443 : 80)}`;
}

/** A short-lived HTTP proxy on loopback, whose only way onward is `outbound`. */
export async function openProxy(outbound: Outbound, limits: ProxyLimits): Promise<BrowserProxy> {
  const ending = new AbortController();
  const onward = outbound.within({ signal: ending.signal });
  const failures = new Map<string, OutboundFailure>();
  const tunnels = new Set<Duplex>();
  let connections = 0;
  let bytes = 0;

  const count = (chunk: Buffer): void => {
    bytes += chunk.length;
    if (bytes > limits.maxBytes) ending.abort();
  };

  async function dial(address: string): Promise<Socket | undefined> {
    connections += 1;
    if (connections > limits.maxConnections || !URL.canParse(address)) return undefined;
    const url = new URL(address);
    if (url.protocol !== 'http:') return undefined;
    try {
      return await onward.connect(hostnameOf(url), Number(url.port || 80));
    } catch (error) {
      const failure = new OutboundFailure('unavailable', `${url.host} was not reached.`);
      failures.set(authorityOf(url), hasFailed(error) ? error : failure);
      return undefined;
    }
  }

  async function forward(incoming: IncomingMessage, reply: ServerResponse): Promise<void> {
    const socket = await dial(incoming.url ?? '');
    // Hanging up, unlike an error page of ours, cannot be mistaken for the site's own answer.
    if (!socket) return void reply.destroy();
    reply.on('close', () => socket.destroy());
    const { pathname, search } = new URL(incoming.url ?? '');
    const outgoing = request({
      createConnection: () => socket,
      method: incoming.method,
      path: pathname + search,
      headers: [...endToEnd(incoming.rawHeaders), 'Connection', 'close'],
    });
    outgoing.on('error', () => reply.destroy());
    outgoing.on('response', (answer) => {
      answer.on('error', () => reply.destroy());
      try {
        reply.writeHead(answer.statusCode ?? 502, endToEnd(answer.rawHeaders));
        answer.on('data', count).pipe(reply);
      } catch {
        reply.destroy();
      }
    });
    incoming.on('data', count).pipe(outgoing);
  }

  async function tunnel(incoming: IncomingMessage, client: Duplex, head: Buffer): Promise<void> {
    tunnels.add(client);
    client.on('error', () => client.destroy());
    const socket = await dial(`http://${incoming.url}`);
    if (!socket) return void client.destroy();
    client.on('close', () => socket.destroy());
    socket.on('close', () => client.end());
    client.write('HTTP/1.1 200 Connection Established\r\n\r\n');
    socket.write(head);
    client.on('data', count).pipe(socket);
    socket.on('data', count).pipe(client);
  }

  const server = createServer((incoming, reply) => {
    forward(incoming, reply).catch(() => reply.destroy());
  });
  server.on('connect', (incoming, client, head) => void tunnel(incoming, client, head));
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const address = server.address();
  return {
    port: typeof address === 'object' && address ? address.port : 0,
    failures,
    isExhausted: () => connections > limits.maxConnections || bytes > limits.maxBytes,
    async close() {
      ending.abort();
      for (const client of tunnels) client.destroy();
      server.close().closeAllConnections();
      await once(server, 'close');
    },
  };
}
