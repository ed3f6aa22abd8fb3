import { connect } from 'node:net';
import { expect, it, onTestFinished } from 'vitest';
import { outcomeOf, raising, useSiteCheck } from '../../tests/lab/service-checking';
import { listenTcp } from '../../tests/lab/tcp';
import { tlsProtocols } from './tls-protocols';

const { lab, faults, visit } = useSiteCheck(tlsProtocols, ['old-protocol']);
const spare = () => `https://${lab.addresses.spare}:${lab.ports.spare}`;
const script = async (serve) =>
  onTestFinished(await listenTcp(lab.addresses.spare, lab.ports.spare, serve));

it('reports a server that accepts TLS 1.1 beside 1.2', async () => {
  expect((await visit(faults.originOf('old-protocol'))).verdicts).toMatchObject([
    { isPresent: true, evidence: expect.stringContaining('agreed to TLSv1.1') },
  ]);
});

it('rules it out on a server that declines, and on a closed port', async () => {
  expect((await visit(faults.originOf('healthy'))).verdicts).toMatchObject([
    { isPresent: false, evidence: expect.stringMatching(/declined.*TLSv1.3/) },
  ]);
  expect(outcomeOf(tlsProtocols, await visit(spare()))).toEqual(raising());
});

it('takes hanging up for declining, if a newer version then works', async () => {
  let calls = 0;
  await script((socket) => {
    if (++calls === 1) return socket.once('data', () => socket.resetAndDestroy());
    const upstream = connect(lab.ports.https, faults.addressOf('healthy'));
    socket.pipe(upstream.on('error', () => socket.destroy())).pipe(socket);
  });
  expect(outcomeOf(tlsProtocols, await visit(spare()))).toEqual(raising());
});

it('gives no verdict on a server that hangs up on everything', async () => {
  await script((socket) => socket.once('data', () => socket.resetAndDestroy()));
  await expect(visit(spare())).rejects.toMatchObject({ kind: 'unavailable' });
});

it('gives no verdict on a server that never answers', async () => {
  await script(() => undefined);
  await expect(visit(spare())).rejects.toMatchObject({ kind: 'timeout' });
});
