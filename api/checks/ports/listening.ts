import type { Socket } from 'node:net';
import { setTimeout } from 'node:timers/promises';
import { hasFailed, type FailureKind } from '../../platform/outbound/failure';
import type { Outbound } from '../../platform/outbound/outbound';

/** What a port said, byte for byte as Latin-1. */
export interface Heard {
  text: string;
  isTls: boolean;
}

const MAX_BYTES = 4096;
const REPLY_WITHIN_MS = 3000;
/** Mail servers keep a caller waiting on purpose. */
const GREETING_WITHIN_MS = 8000;

/** Their servers speak first, and some hold it against a caller who does not wait. */
const GREETING_PORTS = [21, 22, 23, 25, 110, 143, 587, 3306, 5900];
const TLS_GREETING_PORTS = [465, 990, 993, 995];

/** A printer prints whatever it is sent, and a controller may not survive it. */
export function isFragile(port: number): boolean {
  return (port >= 9100 && port <= 9107) || [102, 502, 515, 2404, 20000, 44818].includes(port);
}

function isComplete(text: string): boolean {
  if (text.length >= MAX_BYTES) return true;
  return text.startsWith('HTTP/') ? /\n\r?\n/.test(text) : /[^ -~\r]/.test(text);
}

/** Reads a greeting's first line, or an HTTP reply's headers, and hangs up. */
export function hear(
  socket: Socket,
  timeoutMs: number,
  request?: string | Buffer,
): Promise<string> {
  return new Promise((resolve) => {
    let text = '';
    if (socket.destroyed) return resolve(text);
    const timer = globalThis.setTimeout(() => socket.destroy(), timeoutMs);
    socket.on('data', (chunk: Buffer) => {
      text += chunk.toString('latin1', 0, MAX_BYTES - text.length);
      if (isComplete(text)) socket.destroy();
    });
    socket.once('close', () => {
      clearTimeout(timer);
      resolve(text);
    });
    if (request) socket.write(request);
  });
}

function kindOfFailure(error: unknown): FailureKind {
  if (!hasFailed(error)) throw error;
  return error.kind;
}

/** Tries a TLS hello and an HTTP request, each on a connection of its own. */
async function ask(outbound: Outbound, address: string, port: number): Promise<Heard | undefined> {
  // Redis logs a Host line as a possible attack, and HTTP/1.0 needs none.
  const request = 'GET / HTTP/1.0\r\nUser-Agent: Parapet\r\n\r\n';
  const overTls = await outbound
    .connectTls(address, port, { verify: false, timeoutMs: REPLY_WITHIN_MS })
    .then(
      async (socket) => ({
        text: await (TLS_GREETING_PORTS.includes(port)
          ? hear(socket, GREETING_WITHIN_MS)
          : hear(socket, REPLY_WITHIN_MS, request)),
        isTls: true,
      }),
      kindOfFailure,
    );
  if (typeof overTls !== 'string') return overTls;
  const text = await outbound.connect(address, port).then(
    (socket) => hear(socket, REPLY_WITHIN_MS, request),
    (error: unknown) => kindOfFailure(error) && '',
  );
  // This is also how an HTTPS server that was only slow to shake hands answers plain HTTP.
  const isDoubtful = overTls === 'timeout' && /^HTTP\/\S+ 400/.test(text);
  return text && !isDoubtful ? { text, isTls: false } : undefined;
}

async function converse(
  outbound: Outbound,
  address: string,
  port: number,
  signal: AbortSignal,
): Promise<Heard | undefined> {
  const started = performance.now();
  const socket = await outbound.connect(address, port);
  const roundTripMs = performance.now() - started;
  const waitsForGreeting = GREETING_PORTS.includes(port);
  const greeting = hear(socket, waitsForGreeting ? GREETING_WITHIN_MS : REPLY_WITHIN_MS).then(
    (text) => (text ? { text, isTls: false } : undefined),
  );
  if (isFragile(port)) return greeting;

  // The first connection goes on listening while others ask, so neither kind of server is waited for.
  const headStart = waitsForGreeting
    ? []
    : [setTimeout(10 + 2 * roundTripMs, undefined, { signal })];
  const early = await Promise.race([greeting, ...headStart]);
  if (early) return early;
  const answer = ask(outbound, address, port);
  return Promise.race([
    greeting.then((heard) => heard ?? answer),
    // A server that greets may complain of being asked, so its greeting is the better witness.
    answer.then(async (heard) =>
      heard?.isTls || heard?.text.startsWith('HTTP/') ? heard : ((await greeting) ?? heard),
    ),
  ]);
}

/** Undefined for an open port that says nothing. */
export async function listenTo(
  outbound: Outbound,
  address: string,
  port: number,
): Promise<Heard | undefined> {
  const done = new AbortController();
  try {
    return await converse(outbound.within({ signal: done.signal }), address, port, done.signal);
  } catch (error) {
    if (hasFailed(error)) return undefined;
    throw error;
  } finally {
    done.abort();
  }
}
