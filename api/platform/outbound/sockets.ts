import { connect as connectTcp, isIP, type Socket } from 'node:net';
import {
  connect as connectTls,
  createSecureContext,
  rootCertificates,
  type SecureContext,
  type SecureContextOptions,
  type TLSSocket,
} from 'node:tls';
import { failureOf, hasFailed, OutboundFailure } from './failure';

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
  /** False to look at a target, whose certificate may be bad. True to rely on a service. */
  verify: boolean;
  /** Offers nothing newer than TLS 1.1. A server that declines is a `malformed` failure. */
  offersOnlyOld?: boolean;
}

export type TlsContexts = (options: TlsOptions) => SecureContext;

/** An old server is the one that most needs to be seen. */
const LENIENT: SecureContextOptions = { minVersion: 'TLSv1', ciphers: 'DEFAULT:@SECLEVEL=0' };

/** Each context is made once, as a list of roots is slow to load. */
export function tlsContexts(extraRoots: readonly string[] = []): TlsContexts {
  const ca = extraRoots.length > 0 ? [...rootCertificates, ...extraRoots] : undefined;
  let strict: SecureContext | undefined;
  let lenient: SecureContext | undefined;
  let old: SecureContext | undefined;
  return ({ verify, offersOnlyOld }) => {
    if (verify) return (strict ??= createSecureContext({ ca }));
    if (offersOnlyOld) return (old ??= createSecureContext({ ...LENIENT, maxVersion: 'TLSv1.1' }));
    return (lenient ??= createSecureContext({ ...LENIENT, ca }));
  };
}

/** `host` is the name to ask for. An address asks for none. */
export async function startTls(
  socket: Socket,
  options: TlsOptions & { host: string; timeoutMs: number; contexts: TlsContexts },
  signal: AbortSignal,
): Promise<TLSSocket> {
  const { host, verify, offersOnlyOld, timeoutMs, contexts } = options;
  const peer = `${host} port ${socket.remotePort}`;
  const secured = connectTls({
    socket,
    host,
    servername: isIP(host) ? undefined : host,
    rejectUnauthorized: verify,
    secureContext: contexts(options),
  });
  try {
    return await whenReady(secured, 'secureConnect', peer, timeoutMs, signal);
  } catch (error) {
    // Some servers, such as Windows's, decline by hanging up instead of with an alert.
    if (!offersOnlyOld || signal.aborted || !hasFailed(error, 'unavailable')) throw error;
    throw new OutboundFailure('malformed', `${peer} hung up on an offer of TLS 1.0 and 1.1.`);
  }
}
