import { setTimeout } from 'node:timers/promises';
import { z } from 'zod';
import { hasFailed, OutboundFailure } from '../outbound/failure';
import type { Outbound } from '../outbound/outbound';
import { startChromium, type Chromium } from './chromium';
import { authorityOf, openProxy, type BrowserProxy, type ProxyLimits } from './proxy';

const WINDOW = { width: 1280, height: 800 };
const LIMITS: ProxyLimits = { maxConnections: 200, maxBytes: 30 * 1024 * 1024 };
const DEADLINE_MS = 60_000;
/** A page that is still loading by then is pictured as it is. */
const LOAD_WITHIN_MS = 15_000;
/** For scripts that draw the page once it has loaded. */
const SETTLE_MS = 1000;

export interface Screenshot {
  png: Buffer;
  /** False where the system cannot run Chromium's sandbox. The page's scripts were then off. */
  wasSandboxed: boolean;
  /** The `host:port` of each request that the destination policy refused. */
  refused: string[];
  /** The page asked for more connections or bytes than it is allowed. */
  isCut: boolean;
}

interface Tab {
  chromium: Chromium;
  frameId: string;
  isSandboxed: boolean;
  send(method: string, params?: object): Promise<unknown>;
}

async function openTab(
  program: string,
  options: Parameters<typeof startChromium>[1] & { pagePort: number },
): Promise<Tab> {
  const chromium = await startChromium(program, options);
  const { devTools } = chromium;
  try {
    const context = z.object({ browserContextId: z.string() }).parse(
      await devTools.send('Target.createBrowserContext', {
        proxyServer: `http://127.0.0.1:${options.pagePort}`,
        proxyBypassList: '<-loopback>',
      }),
    );
    await devTools.send('Browser.setDownloadBehavior', { ...context, behavior: 'deny' });
    const { targetId } = z
      .object({ targetId: z.string() })
      .parse(await devTools.send('Target.createTarget', { ...context, url: 'about:blank' }));
    const { sessionId } = z
      .object({ sessionId: z.string() })
      .parse(await devTools.send('Target.attachToTarget', { targetId, flatten: true }));
    const send: Tab['send'] = (method, params) => devTools.send(method, params, sessionId);
    await send('Page.enable');
    return { chromium, frameId: targetId, isSandboxed: options.isSandboxed, send };
  } catch (error) {
    await chromium.close();
    options.signal.throwIfAborted();
    // Settled on a blank page, so that no site can bring the weaker mode about.
    if (options.isSandboxed && /sandbox|namespace/i.test(chromium.log())) {
      return openTab(program, { ...options, isSandboxed: false });
    }
    const cause = chromium.log().trim().split('\n').at(-1)?.slice(0, 200);
    throw cause ? new OutboundFailure('unavailable', `Chromium did not start: ${cause}`) : error;
  }
}

/** Says how long the tab has been at rest. A page that sends its visitor on starts loading anew. */
function watchLoading({ chromium: { devTools }, frameId }: Tab): () => number {
  const ofTab = z.object({ frameId: z.literal(frameId) });
  let stoppedAt = Infinity;
  devTools.events.on('Page.frameStartedLoading', (event) => {
    if (ofTab.safeParse(event).success) stoppedAt = Infinity;
  });
  devTools.events.on('Page.frameStoppedLoading', (event) => {
    if (ofTab.safeParse(event).success) stoppedAt = Date.now();
  });
  return () => Date.now() - stoppedAt;
}

async function picture(
  tab: Tab,
  url: URL,
  proxy: BrowserProxy,
  signal: AbortSignal,
): Promise<Buffer> {
  const { devTools } = tab.chromium;
  const { userAgent } = z
    .object({ userAgent: z.string() })
    .parse(await devTools.send('Browser.getVersion'));
  // Phishing kits show a harmless page to a browser that says it is headless.
  await tab.send('Emulation.setUserAgentOverride', {
    userAgent: userAgent.replace('Headless', ''),
  });
  await tab.send('Emulation.setDeviceMetricsOverride', {
    ...WINDOW,
    deviceScaleFactor: 1,
    mobile: false,
  });
  devTools.events.on('Page.javascriptDialogOpening', () => {
    tab.send('Page.handleJavaScriptDialog', { accept: false }).catch(() => undefined);
  });

  const restedFor = watchLoading(tab);
  const { errorText } = z
    .object({ errorText: z.string().optional() })
    .parse(await tab.send('Page.navigate', { url: url.href }));
  if (errorText) {
    throw (
      proxy.failures.get(authorityOf(url)) ??
      new OutboundFailure('unavailable', `Chromium could not show the page (${errorText}).`)
    );
  }
  const patience = Date.now() + LOAD_WITHIN_MS;
  while (restedFor() < SETTLE_MS && Date.now() < patience) await setTimeout(100, null, { signal });
  const { data } = z.object({ data: z.string() }).parse(await tab.send('Page.captureScreenshot'));
  return Buffer.from(data, 'base64');
}

/** Pictures a hostile page. All that Chromium asks for passes through `outbound`. */
export async function takeScreenshot(
  program: string,
  url: URL,
  { outbound, signal: outer }: { outbound: Outbound; signal: AbortSignal },
  limits = LIMITS,
): Promise<Screenshot> {
  const deadline = AbortSignal.timeout(DEADLINE_MS);
  const signal = AbortSignal.any([outer, deadline]);
  const proxy = await openProxy(outbound.within({ signal }), limits);
  // Whatever its flags, Chromium calls its maker's services. Only the page has a way out.
  const deadEnd = await openProxy(outbound, { maxConnections: 0, maxBytes: 0 });
  let tab: Tab | undefined;
  try {
    tab = await openTab(program, {
      proxyPort: deadEnd.port,
      pagePort: proxy.port,
      isSandboxed: true,
      signal,
    });
    const png = await picture(tab, url, proxy, signal);
    const refused = [...proxy.failures].filter(([, failure]) => hasFailed(failure, 'forbidden'));
    return {
      png,
      wasSandboxed: tab.isSandboxed,
      refused: refused.map(([authority]) => authority),
      isCut: proxy.isExhausted(),
    };
  } catch (error) {
    outer.throwIfAborted();
    if (!deadline.aborted) throw error;
    throw new OutboundFailure('timeout', 'The page kept Chromium busy for over a minute.');
  } finally {
    await Promise.all([tab?.chromium.close(), proxy.close(), deadEnd.close()]);
  }
}
