import { createSocket } from 'node:dgram';
import { once } from 'node:events';
import { createServer, type Socket } from 'node:net';
import dnsPacket from 'dns-packet';
import { expect, it, onTestFinished } from 'vitest';
import { openOutbound } from './outbound';

const HOST = '127.0.0.1';
const outbound = openOutbound({ offline: true, dnsServers: [], allowCidrs: [`${HOST}/32`] });
const ONE_RECORD = [{ name: 'zone.test', type: 'A', data: '192.0.2.1' }];

const message = (id: number, more = {}) =>
  dnsPacket.streamEncode({ type: 'response', id, answers: ONE_RECORD, ...more });

async function serve(answer: (socket: Socket, id: number) => void) {
  const server = createServer((socket) =>
    socket
      .on('error', () => undefined)
      .once('data', (query) => answer(socket, query.readUInt16BE(2))),
  );
  await once(server.listen(0, HOST), 'listening');
  onTestFinished(() => void server.close());
  return server.address().port;
}

it('hangs up on an endless transfer after its first records', async () => {
  let closed;
  const port = await serve((socket, id) => {
    closed = new Promise((resolve) => socket.on('close', resolve));
    const flood = () => socket.write(message(id), (error) => error || setImmediate(flood));
    flood();
  });
  expect((await outbound.beginTransfer(HOST, port, 'zone.test')).answers).toHaveLength(2);
  await closed;
});

const SELF_POINTING_NAME = '8000' + '0001000000000000' + 'c00c00010001';

it.each([
  ['another protocol', () => 'HTTP/1.1 400 Bad Request\r\n\r\n', 'malformed'],
  ['an empty message', () => Buffer.alloc(2), 'malformed'],
  ["another query's answer", (id) => message(id ^ 1), 'malformed'],
  ['half a message', (id) => message(id).subarray(0, 20), 'malformed'],
  ['a name that loops', () => Buffer.from(`00120000${SELF_POINTING_NAME}`, 'hex'), 'malformed'],
  ['nothing', () => '', 'refused'],
])('fails on a server that sends %s', async (_what, bytes, kind) => {
  const port = await serve((socket, id) => socket.end(bytes(id)));
  await expect(outbound.beginTransfer(HOST, port, 'zone.test')).rejects.toMatchObject({ kind });
});

it('gives up on a server that drips its answer', { timeout: 20_000 }, async () => {
  const port = await serve((socket) => {
    const drip = setInterval(() => socket.write(Buffer.from([0xff])), 100);
    socket.on('close', () => clearInterval(drip));
  });
  await expect(outbound.beginTransfer(HOST, port, 'zone.test')).rejects.toMatchObject({
    kind: 'timeout',
  });
});

it.each([
  [
    'cut short',
    (id) => message(id, { flags: dnsPacket.TRUNCATED_RESPONSE, answers: [] }).subarray(2),
  ],
  ['garbled', () => 'garbage'],
  ['lost', () => undefined],
])('asks again by TCP when the UDP answer is %s', async (_what, bytes) => {
  const port = await serve((socket, id) => socket.end(message(id)));
  const udp = createSocket('udp4').bind(port, HOST);
  await once(udp, 'listening');
  onTestFinished(() => void udp.close());
  udp.on('message', (query, peer) => {
    const reply = bytes(query.readUInt16BE());
    if (reply) udp.send(reply, peer.port, HOST);
  });
  const reply = await outbound.askNameServer(HOST, port, { name: 'zone.test', type: 'A' });
  expect(reply.answers).toMatchObject(ONE_RECORD);
});

it('holds a name server to the destination policy', async () => {
  const port = await serve((socket, id) => socket.end(message(id)));
  const strict = openOutbound({ offline: true, dnsServers: [], allowCidrs: [] });
  await expect(strict.beginTransfer(HOST, port, 'zone.test')).rejects.toMatchObject({
    kind: 'forbidden',
  });
});
