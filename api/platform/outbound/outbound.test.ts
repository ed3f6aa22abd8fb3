import { gzipSync } from 'node:zlib';
import { describe, expect, it } from 'vitest';
import { useLab } from '../../../tests/lab/checking';
import { serveForTest } from '../../../tests/lab/web-server';
import { openOutbound } from './outbound';

const lab = useLab();
const follows = () => true;

function open(settings = {}) {
  return openOutbound({ offline: true, dnsServers: [], allowCidrs: ['127.0.0.1/32'], ...settings });
}

const redirectingTo = (location: string) =>
  serveForTest((_request, response) => response.writeHead(302, { location }).end());

describe('redirects', () => {
  it.each(['user', 'operator'] as const)(
    'do not lead a request of the %s to a forbidden address',
    async (chosenBy) => {
      const { cloudflare } = lab.addresses;
      const outbound = open({ dnsServers: [lab.dns.server] });
      for (const host of [cloudflare, lab.names.behindCloudflare]) {
        const origin = await redirectingTo(`http://${host}:${lab.ports.ssh}/`);
        await expect(outbound.request(origin, { follows, chosenBy })).rejects.toThrow(
          `${cloudflare} is a loopback address, which ALLOW_CIDRS does not list.`,
        );
      }
      expect(lab.trespasses()).toEqual([]);
    },
  );

  it('do not carry headers to another origin', async () => {
    const echo = await serveForTest((request, response) =>
      response.end(request.headers.authorization ?? 'none'),
    );
    const options = { follows, headers: { authorization: 'secret' } };
    expect(String((await open().request(echo, options)).body)).toBe('secret');
    expect(String((await open().request(await redirectingTo(echo), options)).body)).toBe('none');
  });

  it('are not followed unasked, for ever, or out of HTTP', async () => {
    const loop = await redirectingTo('/');
    expect((await open().request(loop)).status).toBe(302);
    await expect(open().request(loop, { follows })).rejects.toThrow(/more than 5 times/);
    await expect(
      open().request(await redirectingTo('file:///etc/hostname'), { follows }),
    ).rejects.toMatchObject({ kind: 'forbidden' });
  });
});

describe('replies', () => {
  it('are cut past the cap, and not at it', async () => {
    const origin = await serveForTest((_request, response) => response.end('12345'));
    expect(await open().request(origin, { maxBytes: 5 })).toMatchObject({
      body: Buffer.from('12345'),
      isCut: false,
    });
    expect(await open().request(origin, { maxBytes: 4 })).toMatchObject({
      body: Buffer.from('1234'),
      isCut: true,
    });
  });

  it('are capped by their size once unzipped', async () => {
    const bomb = Buffer.concat(Array(1000).fill(gzipSync(Buffer.alloc(10 * 2 ** 20))));
    const origin = await serveForTest((_request, response) =>
      response.writeHead(200, { 'content-encoding': 'gzip' }).end(bomb),
    );
    expect(await open().request(origin, { maxBytes: 1000 })).toMatchObject({
      body: Buffer.alloc(1000),
      isCut: true,
    });
  });

  it('may be empty, although they claim to be zipped', async () => {
    const origin = await serveForTest((_request, response) =>
      response.writeHead(302, { 'content-encoding': 'gzip' }).end(),
    );
    expect(await open().request(origin)).toMatchObject({ status: 302, body: Buffer.alloc(0) });
  });

  it('are hung up on when they are endless', async () => {
    let hungUp;
    const origin = await serveForTest((_request, response) => {
      hungUp = new Promise((resolve) => response.on('close', resolve));
      const pour = () => response.write(Buffer.alloc(2 ** 16));
      response.on('drain', pour);
      pour();
    });
    expect((await open().request(origin)).isCut).toBe(true);
    await hungUp;
  });

  it('time out when they never start, or only drip', async () => {
    const silent = await serveForTest(() => undefined);
    const dripping = await serveForTest((_request, response) => {
      const timer = setInterval(() => response.write('.'), 10);
      response.on('close', () => clearInterval(timer));
    });
    for (const origin of [silent, dripping]) {
      await expect(open().request(origin, { timeoutMs: 200 })).rejects.toMatchObject({
        kind: 'timeout',
      });
    }
  });

  it('fail when they break off', async () => {
    const origin = await serveForTest((_request, response) => {
      response.writeHead(200, { 'content-length': 100 }).write('half', () => response.destroy());
    });
    await expect(open().request(origin)).rejects.toMatchObject({ kind: 'unavailable' });
  });

  it("end with the caller's signal", async () => {
    const stop = new AbortController();
    const origin = await serveForTest(() => stop.abort(new Error('Stopped.')));
    await expect(open().within({ signal: stop.signal }).request(origin)).rejects.toThrow(
      'Stopped.',
    );
  });

  it('need a trusted certificate, unless the caller only looks', async () => {
    const outbound = open({ allowCidrs: [`${lab.addresses.web}/32`] });
    const origin = `https://${lab.addresses.web}:${lab.ports.https}`;
    await expect(outbound.request(origin)).rejects.toThrow(/not trusted/);
    expect((await outbound.request(origin, { verify: false })).status).toBe(200);
  });
});

describe('Retry-After', () => {
  async function refusingOnce(retryAfter: string) {
    const server = { requests: 0, origin: '' };
    server.origin = await serveForTest((_request, response) => {
      server.requests += 1;
      response.writeHead(server.requests === 1 ? 429 : 200, { 'retry-after': retryAfter }).end();
    });
    return server;
  }

  it('is waited for when it is short', async () => {
    const server = await refusingOnce('1');
    expect((await open().request(server.origin)).status).toBe(200);
    expect(server.requests).toBe(2);
  });

  it.each(['3600', 'Fri, 01 Jan 2100 00:00:00 GMT'])(
    'keeps later requests away when it is %s',
    async (retryAfter) => {
      const server = await refusingOnce(retryAfter);
      const outbound = open();
      await expect(outbound.request(server.origin)).rejects.toMatchObject({ kind: 'throttled' });
      await expect(outbound.request(server.origin)).rejects.toMatchObject({ kind: 'throttled' });
      expect(server.requests).toBe(1);
    },
  );
});

describe('DNS', () => {
  it('is not asked when OFFLINE is set without DNS_SERVERS', async () => {
    await expect(open().lookup(lab.domain, 'A')).rejects.toThrow(/OFFLINE is set/);
    await expect(open().destinations(lab.domain, 'operator')).rejects.toThrow(/OFFLINE is set/);
  });

  it('tells no name from no record, and reads an answer that is too long for UDP', async () => {
    const outbound = open({ dnsServers: [lab.dns.server] });
    const text = 'x'.repeat(3000);
    await lab.dns.add(lab.names.mail, 'TXT', text);
    expect(await outbound.lookup(lab.names.retired, 'A')).toBeNull();
    expect(await outbound.lookup(lab.names.mail, 'MX')).toEqual([]);
    expect(await outbound.lookup(lab.names.mail, 'TXT')).toEqual([text]);
  });
});
