import { randomInt } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:net';

const SCANNED = [
  'http',
  'https',
  'ssh',
  'smtp',
  'ftp',
  'silent',
  'otherHttp',
  'otherHttps',
  'spare',
  'otherSpare',
] as const;
const UNSCANNED = ['dns', 'nsd', 'sources'] as const;
/** Listening here, on the last address of a /24, tells other labs that it is taken. */
const CLAIM_PORT = 32767;

export type Ports = Record<(typeof SCANNED | typeof UNSCANNED)[number], number>;

export interface Network {
  /** The lab's address that ends in this number. */
  at(last: number): string;
  ports: Ports;
  scanPorts: string;
  release(): Promise<void>;
}

async function listen(address: string, port: number) {
  const server = createServer().listen(port, address);
  try {
    await once(server, 'listening');
    return server;
  } catch (error) {
    if (error.code === 'EADDRINUSE') return undefined;
    throw error;
  }
}

/** A listener on 0.0.0.0 or :: holds its port on every address, so binding finds it unasked. */
export async function isFree(address: string, port: number) {
  const server = await listen(address, port);
  if (server) await once(server.close(), 'close');
  return server !== undefined;
}

async function freePorts(address: string): Promise<Ports> {
  for (;;) {
    // Below the ports that the system hands to outgoing connections.
    const first = randomInt(20_000, 32_000);
    const ports = [...SCANNED, ...UNSCANNED].map((name, index) => [name, first + index] as const);
    const checks = ports.flatMap(([, port]) => [
      isFree(address, port),
      // Without IPv6, nothing can be listening there.
      isFree('::1', port).catch(() => true),
    ]);
    if ((await Promise.all(checks)).every(Boolean)) return Object.fromEntries(ports) as Ports;
  }
}

/** A /24 of loopback that no other lab has, and ports that nothing else answers on there. */
export async function claimNetwork(): Promise<Network> {
  for (let attempt = 0; attempt < 20; attempt += 1) {
    const prefix = `127.${randomInt(2, 255)}.${randomInt(0, 256)}`;
    const at = (last: number) => `${prefix}.${last}`;
    const claim = await listen(at(254), CLAIM_PORT).catch((error) => {
      throw new Error(
        `The lab needs all of 127.0.0.0/8 on loopback, as on Linux: ${error.message}`,
      );
    });
    if (!claim) continue;
    const ports = await freePorts(at(254));
    return {
      at,
      ports,
      scanPorts: `${ports.http}-${ports.otherSpare}`,
      release: async () => void (await once(claim.close(), 'close')),
    };
  }
  throw new Error(`The lab needs port ${CLAIM_PORT}, and another program listens on it.`);
}
