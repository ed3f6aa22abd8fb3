import { createSocket } from 'node:dgram';
import { once } from 'node:events';
import { isIPv6 } from 'node:net';
import { replyTo, type DnsReply } from './dns-messages';
import { failureOf, hasFailed, OutboundFailure } from './failure';
import { openSocket } from './sockets';

/** The address must have passed the destination policy. */
export interface DnsServer {
  address: string;
  port: number;
}

const UDP_WITHIN_MS = 1500;
const TCP_WITHIN_MS = 5000;
/** Of at most 64 KB each. */
const MAX_MESSAGES = 3;

function peerOf({ address, port }: DnsServer): string {
  return `${address} port ${port}`;
}

async function timed(
  server: DnsServer,
  timeoutMs: number,
  outer: AbortSignal,
  exchange: (signal: AbortSignal) => Promise<DnsReply>,
): Promise<DnsReply> {
  outer.throwIfAborted();
  const deadline = new AbortController();
  const timer = setTimeout(() => deadline.abort(), timeoutMs);
  try {
    return await exchange(AbortSignal.any([outer, deadline.signal]));
  } catch (error) {
    outer.throwIfAborted();
    if (!deadline.signal.aborted) throw failureOf(error, peerOf(server));
    throw new OutboundFailure('timeout', `${peerOf(server)} did not answer in time.`);
  } finally {
    clearTimeout(timer);
  }
}

function askByUdp(server: DnsServer, query: Buffer, outer: AbortSignal): Promise<DnsReply> {
  return timed(server, UDP_WITHIN_MS, outer, async (signal) => {
    const socket = createSocket(isIPv6(server.address) ? 'udp6' : 'udp4');
    try {
      // Once connected, it hears from nobody else.
      socket.connect(server.port, server.address);
      await once(socket, 'connect', { signal });
      let abort = (): void => undefined;
      const message = await new Promise<Buffer>((resolve, reject) => {
        abort = (): void => reject(new Error('Aborted.'));
        signal.addEventListener('abort', abort);
        socket.on('message', resolve).on('error', reject).send(query);
        // Node 20 never collects a combined signal that still has a listener.
      }).finally(() => signal.removeEventListener('abort', abort));
      return replyTo(query, message, peerOf(server));
    } finally {
      socket.close();
    }
  });
}

/** Reads until an error code, or `wanted` records, or a few messages, and then hangs up. */
export function askByTcp(
  server: DnsServer,
  query: Buffer,
  outer: AbortSignal,
  wanted = 0,
): Promise<DnsReply> {
  return timed(server, TCP_WITHIN_MS, outer, async (signal) => {
    const socket = await openSocket(server.address, server.port, TCP_WITHIN_MS, signal);
    socket.write(Buffer.concat([Buffer.from([query.length >> 8, query.length & 0xff]), query]));
    const replies: DnsReply[] = [];
    let held = Buffer.alloc(0);
    // Leaving this loop destroys the socket.
    for await (const chunk of socket as AsyncIterable<Buffer>) {
      held = Buffer.concat([held, chunk]);
      while (held.length >= 2 && held.length >= 2 + held.readUInt16BE()) {
        const end = 2 + held.readUInt16BE();
        const reply = replyTo(query, held.subarray(2, end), peerOf(server));
        held = held.subarray(end);
        replies.push(reply);
        const answers = replies.flatMap((one) => one.answers);
        const isLast = reply.answers.length === 0 || replies.length === MAX_MESSAGES;
        if (isLast || answers.length >= wanted) return { ...reply, answers };
      }
    }
    throw replies.length + held.length === 0
      ? new OutboundFailure('refused', `${peerOf(server)} hung up without an answer.`)
      : new OutboundFailure('malformed', `${peerOf(server)} broke off its answer.`);
  });
}

/** By UDP, and by TCP if that answer is lost or cut short. */
export async function ask(
  server: DnsServer,
  query: Buffer,
  signal: AbortSignal,
): Promise<DnsReply> {
  try {
    const reply = await askByUdp(server, query, signal);
    if (!reply.isTruncated) return reply;
  } catch (error) {
    if (!hasFailed(error, 'timeout', 'malformed')) throw error;
  }
  return askByTcp(server, query, signal);
}

/** The first server's reply, or the next one's if it fails. With no reply, the first failure. */
export async function firstReply(
  servers: readonly DnsServer[],
  exchange: (server: DnsServer) => Promise<DnsReply>,
): Promise<DnsReply> {
  let first: OutboundFailure | undefined;
  for (const server of servers) {
    try {
      return await exchange(server);
    } catch (error) {
      if (!hasFailed(error)) throw error;
      first ??= error;
    }
  }
  throw first ?? new OutboundFailure('forbidden', 'There is no DNS server that may be asked.');
}
