import type { ServerResponse } from 'node:http';
import { Server } from 'node:net';
import { setImmediate, setTimeout } from 'node:timers/promises';
import type { FastifyInstance } from 'fastify';

const LOOK_EVERY_MS = 20;
/** Time for a stream's last event to leave, and for a connection that has just opened to ask. */
const QUIET_MS = 100;

const LULL_MS = 1;
const LULL_WITHIN_MS = 1000;

function isStream(response: ServerResponse): boolean {
  return /^(text\/event-stream|multipart\/mixed)/.test(String(response.getHeader('content-type')));
}

/** The requests in flight, so that a stop can wait for them. */
export class Traffic {
  private readonly paths = new Map<ServerResponse, string | undefined>();
  private takesQueries = true;

  constructor(private readonly server: FastifyInstance) {
    server.addHook('onRequest', ({ routeOptions: { url } }, reply, done) => {
      if (url === '/graphql' && !this.takesQueries) {
        const message = 'This server is stopping. Nothing was done: send the request again.';
        void reply
          .status(503)
          .headers({ 'retry-after': 1, connection: 'close' })
          .send({ errors: [{ message, extensions: { code: 'UPSTREAM_UNAVAILABLE' } }] });
        return;
      }
      const { raw } = reply;
      this.paths.set(raw, url);
      raw.once('close', () => this.paths.delete(raw));
      done();
    });
  }

  get counts(): { requests: number; streams: number } {
    const streams = [...this.paths.keys()].filter(isStream).length;
    return { requests: this.paths.size - streams, streams };
  }

  /** For a gateway that calls the API through this same port, which must stay open until it has finished. */
  async finishQueries(deadline: number): Promise<void> {
    this.takesQueries = false;
    const isQuerying = (): boolean =>
      [...this.paths].some(([response, url]) => url === '/graphql' && !isStream(response));
    while (isQuerying() && Date.now() < deadline) await setTimeout(LOOK_EVERY_MS);
  }

  /**
   * Closing a port resets the connections that the system has taken and we have not, and a proxy
   * cannot repeat a write that it sent on one. So this waits for a short turn of the event loop
   * that found none, and then lets those that it has taken be read.
   */
  private async stopListening(): Promise<void> {
    const { server } = this.server;
    if (!server.listening) return;
    const givesUpAt = Date.now() + LULL_WITHIN_MS;
    let arrivals = 0;
    server.on('connection', () => (arrivals += 1));
    await setImmediate();
    for (let isLull = false; !isLull && Date.now() < givesUpAt;) {
      const [before, began] = [arrivals, performance.now()];
      await setImmediate();
      isLull = arrivals === before && performance.now() - began < LULL_MS;
    }
    // The HTTP server's own method would also drop those that have not been read yet.
    Server.prototype.close.call(server);
    await setTimeout(LOOK_EVERY_MS);
    await setImmediate();
  }

  /** Stops listening, and drops every connection once no request is in flight, or at the deadline. */
  async close(deadline: number): Promise<void> {
    await this.stopListening();
    let busyAt = Date.now();
    const watching = setInterval(() => {
      const { requests } = this.counts;
      if (requests > 0) busyAt = Date.now();
      if (Date.now() < Math.min(deadline, busyAt + QUIET_MS)) return;
      if (requests > 0)
        this.server.log.warn({ requests }, 'Requests were cut off at SHUTDOWN_TIMEOUT');
      this.server.server.closeAllConnections();
    }, LOOK_EVERY_MS);
    try {
      await this.server.close();
    } finally {
      clearInterval(watching);
    }
  }
}
