import { spawn } from 'node:child_process';
import { chown, mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Duplex } from 'node:stream';
import { findExecutable } from '../executables';
import { OutboundFailure } from '../outbound/failure';
import type { Settings } from '../settings/settings';
import { DevTools } from './devtools';

const PROGRAMS = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable'];

/** Chromium's sandbox does not run as root, and a hostile page should not either. */
const NOBODY = { uid: 65534, gid: 65534 };

const FLAGS = [
  '--headless',
  '--remote-debugging-pipe',
  // Everything goes to the proxy, loopback too, and Chromium looks nothing up itself.
  '--proxy-bypass-list=<-loopback>',
  '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1',
  '--disable-quic',
  '--webrtc-ip-handling-policy=disable_non_proxied_udp',
  '--force-webrtc-ip-handling-policy=disable_non_proxied_udp',
  '--disable-background-networking',
  '--disable-breakpad',
  '--disable-client-side-phishing-detection',
  '--disable-component-update',
  '--disable-component-extensions-with-background-pages',
  '--disable-default-apps',
  '--disable-domain-reliability',
  '--disable-extensions',
  '--disable-sync',
  '--disable-features=AutofillServerCommunication,DnsOverHttps,HttpsUpgrades,MediaRouter,NetworkTimeServiceQuerying,OptimizationHints,Translate,WebRtcHideLocalIpsWithMdns',
  '--no-first-run',
  '--no-pings',
  // Less of the browser is exposed to the page.
  '--block-new-web-contents',
  '--deny-permission-prompts',
  '--disable-3d-apis',
  '--disable-gpu',
  '--js-flags=--jitless --max-old-space-size=512',
  '--mute-audio',
  // What a victim would see after clicking through the warning.
  '--ignore-certificate-errors',
  '--disable-dev-shm-usage',
  '--hide-scrollbars',
  '--password-store=basic',
];

export interface Chromium {
  devTools: DevTools;
  /** The end of what it has printed. */
  log(): string;
  /** Ends all of its processes, and removes its profile. */
  close(): Promise<void>;
}

export function findChromium({
  chromiumPath,
}: Pick<Settings, 'chromiumPath'>): Promise<string | undefined> {
  return findExecutable(...(chromiumPath ? [chromiumPath] : PROGRAMS));
}

/** Starts Chromium on a blank page, with a throw-away profile and none of our environment. */
export async function startChromium(
  program: string,
  options: { proxyPort: number; isSandboxed: boolean; signal: AbortSignal },
): Promise<Chromium> {
  const { proxyPort, isSandboxed, signal } = options;
  const home = await mkdtemp(join(tmpdir(), 'parapet-browser-'));
  const user = process.getuid?.() === 0 ? NOBODY : undefined;
  const removeHome = (): Promise<void> => rm(home, { recursive: true, force: true, maxRetries: 5 });
  try {
    if (user) await chown(home, user.uid, user.gid);
    signal.throwIfAborted();
    const flags = [
      ...FLAGS,
      ...(isSandboxed ? [] : ['--no-sandbox', '--blink-settings=scriptEnabled=false']),
      `--proxy-server=http://127.0.0.1:${proxyPort}`,
      `--user-data-dir=${join(home, 'profile')}`,
    ];
    const child = spawn(program, [...flags, 'about:blank'], {
      ...user,
      cwd: home,
      env: { PATH: '/usr/bin:/bin', HOME: home, TMPDIR: home, LANG: 'C.UTF-8' },
      stdio: ['ignore', 'ignore', 'pipe', 'pipe', 'pipe'],
      // A process group of its own, so that one signal ends all of it.
      detached: true,
    });
    const [, , errors, input, output] = child.stdio;
    let log = '';
    errors?.on('data', (chunk: Buffer) => (log = (log + chunk.toString()).slice(-8000)));
    const ended = new Promise<void>((resolve) => {
      child.on('exit', () => resolve());
      child.on('error', (error) => {
        log = error.message;
        output?.destroy();
        resolve();
      });
    });
    if (!(input instanceof Duplex && output instanceof Duplex)) {
      throw new OutboundFailure('unavailable', 'Chromium could not be started.');
    }
    const kill = (): void => {
      try {
        if (child.pid) process.kill(-child.pid, 'SIGKILL');
      } catch {
        // It has ended already.
      }
      output.destroy();
    };
    signal.addEventListener('abort', kill);
    return {
      devTools: new DevTools(input, output),
      log: () => log,
      async close() {
        signal.removeEventListener('abort', kill);
        kill();
        await ended;
        await removeHome();
      },
    };
  } catch (error) {
    await removeHome();
    throw error;
  }
}
