import { connect as connectTcp, isIP, type Socket } from 'node:net';
import { connect as connectTls, type TLSSocket } from 'node:tls';
import { failureOf, OutboundFailure } from './failure';

/** Waits for a socket to be ready. From then on it still ends with the signal, and never throws. */
function whenReady<Ready extends Socket>(
  socket: Ready,
  event: 'connect' | 'secureConnect',
  peer: string,
  timeoutMs: number,
  signal: AbortSignal,
): Promise<Ready> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => {
      socket.destroy(new OutboundFailure('timeout', `${peer} did not answer in time.`));
    }, timeoutMs);
    const abort = (): void => void socket.destroy();
    signal.addEventListener('abort', abort);
    let cause: unknown;
    socket.on('error', (error) => (cause = error));
    socket.once('close', () => {
      clearTimeout(timer);
      signal.removeEventListener('abort', abort);
      reject(failureOf(cause, peer));
    });
    socket.once(event, () => {
      clearTimeout(timer);
      resolve(socket);
    });
  });
}

/** The address must have passed the destination policy. */
export function openSocket(
  address: string,
  port: number,
  timeoutMs: number,
  signal: AbortSignal,
): Promise<Socket> {
  signal.throwIfAborted();
  const socket = connectTcp({ host: address, port });
  return whenReady(socket, 'connect', `${address} port ${port}`, timeoutMs, signal);
}

export interface TlsOptions {
  /** The name to ask for. An address asks for none. */
  host: string;
  /** False to look at a target, whose certificate may be bad. True to rely on a service. */
  verify: boolean;
  timeoutMs: number;
}

export function startTls(
  socket: Socket,
  options: TlsOptions,
  signal: AbortSignal,
): Promise<TLSSocket> {
  const { host, verify, timeoutMs } = options;
  const secured = connectTls({
    socket,
    host,
    servername: isIP(host) ? undefined : host,
    rejectUnauthorized: verify,
    // An old server is the one that most needs to be seen.
    ...(!verify && { minVersion: 'TLSv1', ciphers: 'DEFAULT:@SECLEVEL=0' }),
  });
  return whenReady(
    secured,
    'secureConnect',
    `${host} port ${socket.remotePort}`,
    timeoutMs,
    signal,
  );
}
