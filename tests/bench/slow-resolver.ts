import { createSocket } from 'node:dgram';
import dnsPacket from 'dns-packet';

// A process of its own: it answers on 127.0.0.1:53 after a delay, and knows the names in its arguments.
const [delayMs, ...names] = process.argv.slice(2);
const planted = new Set(names);
const DATA = {
  NS: 'ns.parking.test',
  A: '127.0.0.9',
  MX: { preference: 10, exchange: 'mx.parking.test' },
};
const NXDOMAIN = 3;

const socket = createSocket({ type: 'udp4', recvBufferSize: 2 ** 20 });
socket.on('message', (query, peer) => {
  const { id, questions } = dnsPacket.decode(query);
  const [{ name, type }] = questions;
  const exists = planted.has(name.toLowerCase());
  const reply = dnsPacket.encode({
    id,
    type: 'response',
    flags: dnsPacket.RECURSION_DESIRED | dnsPacket.RECURSION_AVAILABLE | (exists ? 0 : NXDOMAIN),
    questions,
    answers: exists && DATA[type] ? [{ name, type, ttl: 60, data: DATA[type] }] : [],
  });
  setTimeout(() => socket.send(reply, peer.port, peer.address), Number(delayMs));
});
socket.bind(53, '127.0.0.1', () => console.log('ready'));
