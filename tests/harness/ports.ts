import { randomInt } from 'node:crypto';
import { createServer } from 'node:net';

function isFree(port: number) {
  return new Promise<boolean>((resolve) => {
    const server = createServer().once('error', () => resolve(false));
    server.listen(port, '127.0.0.1', () => server.close(() => resolve(true)));
  });
}

/** For a program that cannot be asked to choose. Below 32768, where no outgoing connection takes one meanwhile. */
export async function freePorts(count: number) {
  const ports = new Set<number>();
  while (ports.size < count) {
    const port = randomInt(20_000, 32_000);
    if (await isFree(port)) ports.add(port);
  }
  return [...ports];
}
