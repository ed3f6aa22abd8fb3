import { createSocket } from 'node:dgram';
import { once } from 'node:events';
import { chmodSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import sharp from 'sharp';
import { describe, expect, it, onTestFinished } from 'vitest';
import { serveForTest } from '../../../tests/lab/web-server';
import { openOutbound } from '../outbound/outbound';
import { readSettings } from '../settings/settings';
import { findChromium } from './chromium';
import { takeScreenshot } from './screenshot';

const ALLOWED = '127.0.0.2';
const settings = readSettings({
  OFFLINE: '1',
  ALLOW_CIDRS: `${ALLOWED}/32`,
  CHROMIUM_PATH: process.env.CHROMIUM_PATH,
});
const chromium = await findChromium(settings);
const reach = { outbound: openOutbound(settings), signal: new AbortController().signal };

const PAINTS_GREEN = `<body style="background: #f00"><script>document.body.style.background = '#0f0'</script>`;

async function colourOf(png: Buffer) {
  const { dominant } = await sharp(png).stats();
  return dominant.g > dominant.r ? 'green' : 'red';
}

async function pageAt(html: string) {
  return new URL(
    await serveForTest(
      (_request, response) => response.setHeader('content-type', 'text/html').end(html),
      ALLOWED,
    ),
  );
}

/** A stand-in for the program, which a user without rights can run too. */
function scriptOf(lines: string) {
  const folder = mkdtempSync(join(tmpdir(), 'parapet-test-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  chmodSync(folder, 0o755);
  writeFileSync(join(folder, 'chromium'), `#!/bin/sh\n${lines}\n`, { mode: 0o755 });
  return join(folder, 'chromium');
}

describe.skipIf(!chromium)('a screenshot', () => {
  it('makes none of the requests that the policy refuses', async () => {
    const reached: string[] = [];
    const refused = await serveForTest((request, response) => {
      reached.push(request.url);
      response.end();
    });
    const udp = createSocket('udp4').on('message', () => reached.push('udp'));
    await once(udp.bind(0, '127.0.0.1'), 'listening');
    onTestFinished(() => void udp.close());
    const { host, port } = new URL(refused);
    const url = await pageAt(`<body style="background: #0f0">
      <img src="${refused}/image"><iframe src="http://localhost:${port}/frame"></iframe>
      <script>
        alert('Call us');
        fetch('${refused}/fetch', { mode: 'no-cors' });
        navigator.sendBeacon('${refused}/beacon');
        new WebSocket('ws://${host}/socket');
        open('${refused}/window');
        const call = new RTCPeerConnection({ iceServers: [{ urls: 'stun:127.0.0.1:${udp.address().port}' }] });
        call.createDataChannel('');
        call.setLocalDescription();
      </script>`);
    const screenshot = await takeScreenshot(chromium, url, reach);
    expect(reached).toEqual([]);
    // Nothing else: Chromium's own calls never get as far as the policy.
    expect(screenshot.refused.sort()).toEqual([host, `localhost:${port}`]);
    expect(await colourOf(screenshot.png)).toBe('green');

    await expect(takeScreenshot(chromium, new URL(refused), reach)).rejects.toThrow(
      'ALLOW_CIDRS does not list',
    );
    expect(reached).toEqual([]);
  });

  it('runs scripts only within the sandbox, and stops at its limit of connections', async () => {
    let requests = 0;
    const images = await serveForTest(
      (_request, response) => response.end(String((requests += 1))),
      ALLOWED,
    );
    const url = await pageAt(
      PAINTS_GREEN + Array.from({ length: 30 }, (_, n) => `<img src="${images}/${n}">`).join(''),
    );
    const usual = await takeScreenshot(chromium, url, reach, { maxConnections: 5, maxBytes: 1e6 });
    expect(await colourOf(usual.png)).toBe(usual.wasSandboxed ? 'green' : 'red');
    expect(usual.isCut).toBe(true);
    expect(requests).toBeLessThan(5);

    const withoutSandbox = scriptOf(`case "$*" in *--no-sandbox*) exec "${chromium}" "$@";; esac
      echo 'No usable sandbox!' >&2; exit 1`);
    const fallback = await takeScreenshot(withoutSandbox, url, reach);
    expect([fallback.wasSandboxed, await colourOf(fallback.png)]).toEqual([false, 'red']);
  });

  it('stops at its limit of bytes', async () => {
    const endless = await serveForTest(
      (_request, response) => response.write(Buffer.alloc(2e6, ' ')),
      ALLOWED,
    );
    const url = await pageAt(`<script src="${endless}"></script>`);
    expect(
      (await takeScreenshot(chromium, url, reach, { maxConnections: 50, maxBytes: 1e6 })).isCut,
    ).toBe(true);
  });

  it('says why Chromium did not start, which gets none of our environment', async () => {
    const broken = scriptOf('echo "OFFLINE is [$OFFLINE]" >&2; exit 1');
    await expect(takeScreenshot(broken, await pageAt(''), reach)).rejects.toThrow(
      'Chromium did not start: OFFLINE is []',
    );
  });
});
