import { once } from 'node:events';
import { createServer, type ServerResponse } from 'node:http';
import { Readable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { DISCOVERY_SETTINGS, keysOf, type SourceKey } from '../../api/platform/settings/sources';
import type { Network } from './network';
import { floodOf, REPLIES, type Published, type Reply } from './source-replies';

/** `html` is an error page with status 200. `flood` is a list of a million names. */
export type SourceMode = 'normal' | 'bad_gateway' | 'html' | 'flood' | 'throttled';

const ERROR_PAGE = '<!doctype html><title>Sorry</title><h1>Something went wrong</h1>';
const FAULTS: Partial<Record<SourceMode, Reply>> = {
  bad_gateway: { status: 502, body: ERROR_PAGE, headers: { 'content-type': 'text/html' } },
  html: { body: ERROR_PAGE, headers: { 'content-type': 'text/html' } },
  throttled: { status: 429, body: { message: 'Too many requests' } },
};

export const LAB_SOURCES = keysOf(DISCOVERY_SETTINGS);

function send(response: ServerResponse, { status = 200, headers, body = '' }: Reply) {
  const isText = typeof body === 'string';
  response.writeHead(status, {
    'content-type': isText ? 'text/plain' : 'application/json',
    ...headers,
  });
  response.end(isText ? body : JSON.stringify(body));
}

/** Imitations of the outside services, each on an address of its own. */
export async function startSources({ at, ports }: Network, published: Published) {
  const modes = new Map<SourceKey, SourceMode>();
  const requests: { source: SourceKey; path: string; authorization?: string }[] = [];
  const addressOf = (source: SourceKey) => at(240 + LAB_SOURCES.indexOf(source));
  const urlOf = (source: SourceKey) => `http://${addressOf(source)}:${ports.sources}`;

  const servers = LAB_SOURCES.map((source) =>
    createServer((request, response) => {
      requests.push({ source, path: request.url, authorization: request.headers.authorization });
      const url = new URL(request.url, urlOf(source));
      const mode = modes.get(source) ?? 'normal';
      if (mode === 'flood') {
        response.writeHead(200, { 'content-type': 'application/json' });
        // The reader is meant to hang up early.
        pipeline(Readable.from(floodOf(source, url, published)), response).catch(() => undefined);
      } else {
        send(response, FAULTS[mode] ?? REPLIES[source](url, published) ?? { status: 404 });
      }
    }).listen(ports.sources, addressOf(source)),
  );
  await Promise.all(servers.map((server) => once(server, 'listening')));

  return {
    variables: Object.fromEntries(
      LAB_SOURCES.map((source) => [DISCOVERY_SETTINGS[source].url, urlOf(source)]),
    ),
    /** Every request so far. */
    requests,
    /** What they answer from. A change shows in the next reply. */
    published,
    set: (source: SourceKey, mode: SourceMode) => void modes.set(source, mode),
    mend: () => modes.clear(),
    async stop() {
      for (const server of servers) server.close().closeAllConnections();
      await Promise.all(servers.map((server) => once(server, 'close')));
    },
  };
}
