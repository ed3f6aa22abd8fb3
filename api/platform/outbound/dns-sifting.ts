import { randomInt } from 'node:crypto';
import { createSocket, type Socket } from 'node:dgram';
import { EventEmitter, once } from 'node:events';
import { isIPv6 } from 'node:net';
import dnsPacket from 'dns-packet';
import { CongestionWindow } from './congestion';
import type { DnsServer } from './dns-exchange';

/** `unknown`: DNS failed, or did not answer. */
export type Sifted = 'exists' | 'absent' | 'unknown';

interface Question {
  index: number;
  query: Buffer;
  tries: number;
  failures: number;
  dueAt: number;
}

/** One for each try. An answer to an earlier try still counts. */
const WAITS_MS = [400, 1200, 3000];
const GIVE_UP_AFTER_SILENCE_MS = 8000;
const HEADER_BYTES = 12;
const [NOERROR, SERVFAIL, NXDOMAIN] = [0, 2, 3];

/**
 * Asks which of many names exist. Node's resolver builds an error for each that does not, and its
 * window is fixed. Here only a reply's header is read, so confirm what exists with a lookup.
 */
class Sieve {
  readonly results: Sifted[];
  private readonly events = new EventEmitter();
  private readonly window = new CongestionWindow();
  private readonly inFlight = new Map<number, Question>();
  private next = 0;
  private heardAt = Date.now();
  /** The server that is asked first: whichever answered last. */
  private preferred = 0;

  constructor(
    private readonly names: readonly string[],
    private readonly sockets: readonly Socket[],
    private readonly onProgress?: (done: number) => void,
  ) {
    this.results = names.map(() => 'unknown');
    sockets.forEach((socket, server) => socket.on('message', (reply) => this.hear(reply, server)));
  }

  async run(signal: AbortSignal): Promise<void> {
    const timer = setInterval(() => this.tick(), 50);
    try {
      const ended = once(this.events, 'end', { signal });
      this.fill();
      await ended;
    } finally {
      clearInterval(timer);
    }
  }

  private fill(): void {
    while (this.inFlight.size < this.window.size && this.next < this.names.length) {
      const id = randomInt(0x10000);
      if (this.inFlight.has(id)) continue;
      const questions = [{ name: this.names[this.next] ?? '', type: 'NS' as const }];
      const query = dnsPacket.encode({ id, flags: dnsPacket.RECURSION_DESIRED, questions });
      const question = { index: this.next++, query, tries: 0, failures: 0, dueAt: 0 };
      this.inFlight.set(id, question);
      this.send(question);
    }
    if (this.inFlight.size === 0) this.events.emit('end');
  }

  private send(question: Question): void {
    this.sockets[(this.preferred + question.tries) % this.sockets.length]?.send(question.query);
    question.dueAt = Date.now() + (WAITS_MS[question.tries] ?? 0);
    question.tries += 1;
  }

  private hear(reply: Buffer, server: number): void {
    if (reply.length < HEADER_BYTES || reply.readUInt8(2) < 0x80) return;
    const id = reply.readUInt16BE();
    const question = this.inFlight.get(id);
    const asked = question?.query.subarray(HEADER_BYTES);
    if (!question || !asked?.equals(reply.subarray(HEADER_BYTES, question.query.length))) return;
    const code = reply.readUInt8(3) & 0xf;
    // A refusal is how some resolvers throttle, so it is waited out as a loss is.
    if (code !== NOERROR && code !== NXDOMAIN && code !== SERVFAIL) return;
    this.heardAt = Date.now();
    this.window.record('answered');
    if (code === SERVFAIL) {
      question.failures += 1;
      if (question.failures === 1 && question.tries < WAITS_MS.length) return this.send(question);
    } else {
      this.results[question.index] = code === NOERROR ? 'exists' : 'absent';
      this.preferred = server;
    }
    this.inFlight.delete(id);
    this.fill();
  }

  private tick(): void {
    const time = Date.now();
    if (time - this.heardAt > GIVE_UP_AFTER_SILENCE_MS) return void this.events.emit('end');
    for (const [id, question] of this.inFlight) {
      if (question.dueAt > time) continue;
      // A slow answer to the first try is told from a lost one only by the second.
      if (question.tries > 1) this.window.record('lost');
      if (question.tries < WAITS_MS.length) this.send(question);
      else this.inFlight.delete(id);
    }
    this.onProgress?.(this.next - this.inFlight.size);
    this.fill();
  }
}

/** Whether each name exists, in the order given. */
export async function sift(
  names: readonly string[],
  servers: readonly DnsServer[],
  signal: AbortSignal,
  onProgress?: (done: number) => void,
): Promise<Sifted[]> {
  const sockets: Socket[] = [];
  const connected: Socket[] = [];
  try {
    for (const { address, port } of servers) {
      const socket = createSocket({
        type: isIPv6(address) ? 'udp6' : 'udp4',
        recvBufferSize: 2 ** 20,
      });
      // A server that is down shows as silence. Once connected, a socket hears from nobody else.
      sockets.push(socket.on('error', () => undefined));
      socket.connect(port, address);
      await once(socket, 'connect').then(
        () => connected.push(socket),
        () => undefined,
      );
    }
    const sieve = new Sieve(names, connected, onProgress);
    if (connected.length > 0) await sieve.run(signal);
    return sieve.results;
  } finally {
    for (const socket of sockets) socket.close();
  }
}
