import { once } from 'node:events';
import { createServer, type Socket } from 'node:net';

/** One connection or request that a host of the lab received. */
export interface Contact {
  address: string;
  port: number;
  /** The bytes as text. For nginx, the Host header and the request line. */
  sent: string;
}

/** A function gives a greeting that differs each time. Without any, the port stays silent. */
export type Greeting = string | Buffer | (() => string) | undefined;

/** Gives the function that closes the port and its connections. */
export async function listenTcp(address: string, port: number, serve: (socket: Socket) => void) {
  const sockets = new Set<Socket>();
  const server = createServer((socket) => {
    sockets.add(socket);
    socket.on('error', () => undefined).on('close', () => sockets.delete(socket));
    serve(socket);
  });
  await once(server.listen(port, address), 'listening');
  return async () => {
    server.close();
    for (const socket of sockets) socket.destroy();
    await once(server, 'close');
  };
}

/** Ports that greet, or stay silent, and note what they are sent. */
export class TcpPorts {
  readonly contacts: Contact[] = [];
  private readonly closers = new Map<string, () => Promise<void>>();

  async open(address: string, port: number, greeting?: Greeting) {
    const close = await listenTcp(address, port, (socket) => {
      const contact = { address, port, sent: '' };
      this.contacts.push(contact);
      socket.on('data', (chunk) => (contact.sent += chunk.toString('latin1')));
      if (greeting) socket.write(typeof greeting === 'function' ? greeting() : greeting);
    });
    this.closers.set(`${address}:${port}`, close);
  }

  async close(address: string, port: number) {
    const close = this.closers.get(`${address}:${port}`);
    if (!close) throw new Error(`The lab has no plain TCP port ${port} open on ${address}.`);
    this.closers.delete(`${address}:${port}`);
    await close();
  }

  async stop() {
    await Promise.all([...this.closers.values()].map((close) => close()));
  }
}
