import { connect, type Socket } from 'node:net';
import { codeOf } from '../error-codes';
import { failureOf } from './failure';

/** `silent` is a port behind a firewall, or on a host that is down. */
export type PortState = 'open' | 'closed' | 'silent';

// Any other error, such as EMFILE, is this machine's own, and says nothing of the port.
const STATES: Partial<Record<string, PortState>> = {
  ECONNREFUSED: 'closed',
  ECONNRESET: 'closed',
  ETIMEDOUT: 'silent',
  EHOSTUNREACH: 'silent',
  EHOSTDOWN: 'silent',
  ENETUNREACH: 'silent',
  EACCES: 'silent',
};

/** Connects to the ports at once, and sends nothing. The address must have passed the policy. */
export async function knock(
  address: string,
  ports: readonly number[],
  timeoutMs: number,
  signal: AbortSignal,
): Promise<PortState[]> {
  signal.throwIfAborted();
  const states = ports.map((): PortState => 'silent');
  const sockets: Socket[] = [];
  let timer: NodeJS.Timeout | undefined;
  let finish = (): void => undefined;
  try {
    await new Promise<void>((resolve, reject) => {
      finish = resolve;
      signal.addEventListener('abort', finish);
      // After a busy spell timers run first, while answers that came in time are still unread.
      timer = setTimeout(() => setImmediate(resolve), timeoutMs);
      let waiting = ports.length;
      if (waiting === 0) resolve();
      for (const [index, port] of ports.entries()) {
        const settle = (error?: Error): void => {
          const state = error ? STATES[codeOf(error)] : 'open';
          if (!state) return reject(failureOf(error, `${address} port ${port}`));
          states[index] = state;
          socket.destroy();
          if (--waiting === 0) resolve();
        };
        const socket = connect({ host: address, port }, settle).on('error', settle);
        sockets.push(socket);
      }
    });
  } finally {
    clearTimeout(timer);
    signal.removeEventListener('abort', finish);
    for (const socket of sockets) if (!socket.destroyed) socket.destroy();
  }
  signal.throwIfAborted();
  return states;
}
