import { createSocket } from 'node:dgram';
import { once } from 'node:events';
import dnsPacket from 'dns-packet';
import { expect, it, onTestFinished } from 'vitest';
import { CongestionWindow } from './congestion';
import { sift } from './dns-sifting';

const [NOERROR, SERVFAIL, NXDOMAIN, REFUSED] = [0, 2, 3, 5];
const { signal } = new AbortController();

/** `answer` gives a reply's code, other fields for it, or nothing for silence. */
async function resolver(answer: (name: string, asked: number) => number | object | undefined) {
  const asked = new Map<string, number>();
  const socket = createSocket({ type: 'udp4', recvBufferSize: 2 ** 20 }).bind(0, '127.0.0.1');
  socket.on('message', (query, peer) => {
    const { id, questions } = dnsPacket.decode(query);
    const [{ name }] = questions;
    asked.set(name, (asked.get(name) ?? 0) + 1);
    const given = answer(name, asked.get(name));
    if (given === undefined) return;
    const fields = typeof given === 'number' ? { flags: given } : given;
    socket.send(
      dnsPacket.encode({ id, type: 'response', questions, ...fields }),
      peer.port,
      peer.address,
    );
  });
  await once(socket, 'listening');
  onTestFinished(() => void socket.close());
  return socket.address();
}

it('tells apart what exists, what does not, and what DNS failed for', async () => {
  const server = await resolver(
    (name, asked) =>
      ({
        'there.test': NOERROR,
        'free.test': NXDOMAIN,
        'broken.test': SERVFAIL,
        'hiccup.test': asked === 1 ? SERVFAIL : NOERROR,
        'lost.test': asked === 1 ? undefined : NOERROR,
        'throttled.test': asked === 1 ? REFUSED : NXDOMAIN,
        'confused.test': { questions: [{ name: 'another.test', type: 'NS' }] },
      })[name],
  );
  const names = ['there', 'free', 'broken', 'hiccup', 'lost', 'throttled', 'confused', 'silent'];
  expect(
    await sift(
      names.map((name) => `${name}.test`),
      [server],
      signal,
    ),
  ).toEqual(['exists', 'absent', 'unknown', 'exists', 'exists', 'absent', 'unknown', 'unknown']);
});

it('moves to a second server when the first is silent, and stays there', async () => {
  let askedOfFirst = 0;
  const silent = await resolver(() => void (askedOfFirst += 1));
  const names = Array.from({ length: 2000 }, (_, index) => `n${index}.test`);
  const results = await sift(names, [silent, await resolver(() => NXDOMAIN)], signal);
  expect(new Set(results)).toEqual(new Set(['absent']));
  expect(askedOfFirst).toBeLessThan(names.length / 2);
});

it('stops when it is told to', async () => {
  const stop = new AbortController();
  const server = await resolver(() => stop.abort());
  await expect(sift(['a.test'], [server], stop.signal)).rejects.toThrow(/aborted/);
});

it('widens its window while answers come, and halves it on losses', () => {
  const window = new CongestionWindow();
  const sizeAfter = (lostShare: number) => {
    const { size } = window;
    for (let index = 0; index < size; index += 1)
      window.record(index < size * lostShare ? 'lost' : 'answered');
    return window.size;
  };
  expect([0, 0.05, 0, 0, 0.5, 0.5, 0].map(sizeAfter)).toEqual([128, 256, 512, 512, 256, 128, 144]);
});
