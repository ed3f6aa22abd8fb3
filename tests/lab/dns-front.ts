import { createSocket } from 'node:dgram';
import { once } from 'node:events';
import { connect, type Socket } from 'node:net';
import { setTimeout } from 'node:timers/promises';
import dnsPacket from 'dns-packet';
import { listenTcp } from './tcp';

const RCODES = { servfail: 2, nxdomain: 3 };
const UPSTREAM_WITHIN_MS = 5000;

export interface Question {
  name: string;
  type: string;
}

/** `pass` leaves the answer to the server behind. */
export type Ruling = 'pass' | 'silent' | keyof typeof RCODES;

interface Upstream {
  address: string;
  port: number;
}

function framed(message: Buffer) {
  return Buffer.concat([Buffer.from([message.length >> 8, message.length & 0xff]), message]);
}

function onFrames(socket: Socket, handle: (message: Buffer) => void) {
  let held = Buffer.alloc(0);
  socket.on('data', (chunk) => {
    held = Buffer.concat([held, chunk]);
    while (held.length >= 2 && held.length >= 2 + held.readUInt16BE()) {
      handle(held.subarray(2, 2 + held.readUInt16BE()));
      held = held.subarray(2 + held.readUInt16BE());
    }
  });
}

async function askByUdp(query: Buffer, { address, port }: Upstream): Promise<Buffer> {
  const socket = createSocket('udp4');
  try {
    socket.bind(0, address).send(query, port, address);
    const signal = AbortSignal.timeout(UPSTREAM_WITHIN_MS);
    return (await once(socket, 'message', { signal }))[0];
  } finally {
    socket.close();
  }
}

function askByTcp(query: Buffer, { address, port }: Upstream) {
  const socket = connect(port, address);
  return new Promise<Buffer>((resolve, reject) => {
    onFrames(socket, resolve);
    socket.on('error', reject).on('close', reject).write(framed(query));
  }).finally(() => socket.destroy());
}

/** Stands before nsd, over UDP and TCP, to misbehave in the ways that nsd cannot. */
export async function startDnsFront(
  address: string,
  port: number,
  steering: { rule(question: Question): Ruling; delayMs(): number; upstream(): Upstream },
) {
  const inFlight = new Set<Promise<unknown>>();
  let isOpen = true;

  async function answer(query: Buffer, ask: typeof askByUdp) {
    const { id, questions } = dnsPacket.decode(query);
    const ruling = steering.rule({
      name: questions[0].name.toLowerCase(),
      type: questions[0].type,
    });
    if (steering.delayMs() > 0) await setTimeout(steering.delayMs(), undefined, { ref: false });
    if (ruling === 'silent' || !isOpen) return undefined;
    if (ruling !== 'pass') {
      const flags = dnsPacket.AUTHORITATIVE_ANSWER | RCODES[ruling];
      return dnsPacket.encode({ id, type: 'response', flags, questions });
    }
    const asked = ask(query, steering.upstream());
    inFlight.add(asked);
    return asked.finally(() => inFlight.delete(asked));
  }

  // What cannot be read or relayed gets no answer, as on a real network.
  const relay = (query: Buffer, ask: typeof askByUdp, send: (reply: Buffer) => void) =>
    void answer(query, ask).then(
      (reply) => reply && isOpen && send(reply),
      () => undefined,
    );

  const udp = createSocket({ type: 'udp4', recvBufferSize: 2 ** 20 }).bind(port, address);
  udp.on('message', (query, peer) =>
    relay(query, askByUdp, (reply) => udp.send(reply, peer.port, peer.address)),
  );
  await once(udp, 'listening');
  const closeTcp = await listenTcp(address, port, (socket) =>
    onFrames(socket, (query) => relay(query, askByTcp, (reply) => socket.write(framed(reply)))),
  );

  const drained = () => Promise.allSettled(inFlight);
  return {
    drained,
    async stop() {
      isOpen = false;
      udp.close();
      await Promise.all([closeTcp(), drained()]);
    },
  };
}
