import { expect, it, onTestFinished } from 'vitest';
import { POSTGRES_URL } from '../../tests/harness/databases';
import { useCheck } from '../../tests/lab/checking';
import { GREETINGS } from '../../tests/lab/plan';
import { outcomeOf, raising } from '../../tests/lab/service-checking';
import { listenTcp } from '../../tests/lab/tcp';
import { serveForTest } from '../../tests/lab/web-server';
import { exposedServices } from './exposed-services';

// Only PostgreSQL and nginx are real here. Every other server is scripted.
const { lab, run } = useCheck(exposedServices);

const look = (address: string, port: number, changes?) =>
  run({ type: 'port', value: `${address}:${port}`, port }, changes);
const judge = async (...given: Parameters<typeof look>) =>
  outcomeOf(exposedServices, await look(...given));
const hex = (text: string) => Buffer.from(text.replaceAll(' ', ''), 'hex');

async function scripted(serve) {
  onTestFinished(await listenTcp(lab.addresses.spare, lab.ports.spare, serve));
  return look(lab.addresses.spare, lab.ports.spare);
}

const database = POSTGRES_URL && new URL(POSTGRES_URL);
it.runIf(database && ['127.0.0.1', 'localhost'].includes(database.hostname))(
  'recognises a real PostgreSQL',
  async () => {
    const variables = { ALLOW_CIDRS: '127.0.0.1/32' };
    const outcome = await judge('127.0.0.1', Number(database.port || 5432), { variables });
    expect(outcome).toEqual(raising('exposed-service:postgresql'));
  },
);

it.each([
  ['mysql', Buffer.from('J\0\0\0\n8.0.36\0', 'latin1')],
  ['telnet', hex('fffd18 fffd20')],
  ['vnc', 'RFB 003.008\n'],
  ['ftp', GREETINGS.ftp],
  ['rsync', '@RSYNCD: 31.0\n'],
])('recognises the greeting of %s on any port', async (service, greeting) => {
  const result = await scripted((socket) => socket.write(greeting));
  expect(outcomeOf(exposedServices, result)).toEqual(raising(`exposed-service:${service}`));
});

/** Each server answers only a message of its own protocol whose lengths add up. */
const SERVERS = {
  rdp: (sent) =>
    sent[0] === 3 &&
    sent.readUInt16BE(2) === sent.length &&
    sent[4] === sent.length - 5 &&
    hex('03000013 0ed0 0000 1234 00 021f0800 02000000'),
  smb: (sent) =>
    sent.includes('SMBr') &&
    sent.readUInt32BE(0) === sent.length - 4 &&
    sent.readUInt16LE(37) === sent.length - 39 &&
    hex('000000f8 fe534d42 4000'),
  mssql: (sent) =>
    sent[0] === 0x12 &&
    sent.readUInt16BE(2) === sent.length &&
    hex('0401001a 00000100 00000b0006 0100110001 ff 100003e80000 00'),
  mongodb: (sent) =>
    sent.readUInt32LE(0) === sent.length &&
    sent.readUInt32LE(39) === sent.length - 39 &&
    Buffer.concat([
      hex('24000000 07000000'),
      sent.subarray(4, 8),
      hex('01000000'),
      Buffer.alloc(20),
    ]),
  redis: (sent) => sent.includes('PING\r\n') && '-NOAUTH Authentication required.\r\n',
  memcached: (sent) => String(sent) === 'version\r\n' && 'VERSION 1.6.18\r\n',
};

/** Hangs up on a caller who says nothing, so that the test need not wait for a greeting. */
const answering = (answer) => (socket) =>
  socket
    .setTimeout(1000, () => socket.end())
    .once('data', (sent) => socket.end(answer(sent) || ''));

it.each(Object.entries(SERVERS))(
  'recognises %s by its answer to a hello',
  async (service, answer) => {
    const result = await scripted(answering(answer));
    expect(outcomeOf(exposedServices, result)).toEqual(raising(`exposed-service:${service}`));
    expect(result.verdicts[0].exchanges).toHaveLength(1);
  },
);

it.each([
  ['elasticsearch', { '/': '{"version":{"lucene_version":"9.9.2"}}' }, {}],
  ['couchdb', {}, { server: 'CouchDB/3.3.3' }],
  ['influxdb', {}, { 'x-influxdb-version': '1.8.10' }],
  [
    'docker',
    {
      '/': '{"message":"page not found"}\n',
      '/version': '{"ApiVersion":"1.43","KernelVersion":"6.1"}',
    },
    {},
  ],
])('recognises %s over HTTP', async (service, bodies, headers) => {
  const { spare } = lab.addresses;
  await serveForTest(
    ({ url }, response) => response.writeHead(200, headers).end(bodies[url]),
    spare,
    lab.ports.spare,
  );
  expect(await judge(spare, lab.ports.spare)).toEqual(raising(`exposed-service:${service}`));
});

it('rules everything out for a web site, a closed port, and SSH on the port of MySQL', async () => {
  const { spare, backOffice } = lab.addresses;
  expect(await judge(backOffice, lab.ports.otherHttps)).toEqual(raising());
  expect(await judge(spare, lab.ports.spare)).toEqual(raising());
  await lab.openPort(spare, 33060, GREETINGS.ssh);
  expect(await judge(spare, 33060)).toEqual(raising());
});

it('cannot rule out what a login may hide', async () => {
  const { spare } = lab.addresses;
  await serveForTest((_, response) => response.writeHead(401).end(), spare, lab.ports.spare);
  const { raised, undecided } = await judge(spare, lab.ports.spare);
  expect(raised).toEqual([]);
  expect(undecided).toContain('exposed-service:elasticsearch');
  expect(undecided).not.toContain('exposed-service:mysql');
});

it.each([
  ['an echo', answering((sent) => sent)],
  ['a flood', (socket) => socket.on('drain', () => socket.write('x'.repeat(1e6))).emit('drain')],
])('gives no verdict on %s', async (_, serve) => {
  expect(await scripted(serve)).toEqual({});
});

it('does not guess from the number of a silent port', async () => {
  await lab.openPort(lab.addresses.spare, 3050);
  expect(await look(lab.addresses.spare, 3050)).toEqual({
    gap: expect.stringContaining('could not be identified'),
  });
});

it('sends nothing to the port of a printer', async () => {
  const { spare } = lab.addresses;
  await lab.openPort(spare, 9107, 'READY\n');
  expect(await look(spare, 9107)).toEqual({});
  const sent = lab
    .contacts()
    .filter(({ port }) => port === 9107)
    .map((contact) => contact.sent);
  expect(new Set(sent)).toEqual(new Set(['']));
});
