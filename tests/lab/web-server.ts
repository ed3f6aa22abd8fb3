import { once } from 'node:events';
import { createServer, type RequestListener } from 'node:http';
import type { AddressInfo } from 'node:net';
import { onTestFinished } from 'vitest';

/** A web server for one test, to send what nginx would not. It gives its origin. */
export async function serveForTest(listener: RequestListener, address = '127.0.0.1', port = 0) {
  const server = createServer(listener).listen(port, address);
  await once(server, 'listening');
  onTestFinished(async () => {
    server.close().closeAllConnections();
    await once(server, 'close');
  });
  return `http://${address}:${(server.address() as AddressInfo).port}`;
}
