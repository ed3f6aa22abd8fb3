import { chromium, type Browser } from '@playwright/test';
import {
  findChromium,
  headlessShellOf,
  OFFLINE_BROWSER_ARGS,
} from '../../scripts/find-chromium.js';
import type { Client } from '../harness/client';

export function launchBrowser() {
  return chromium.launch({
    executablePath: headlessShellOf(findChromium(process.env)),
    args: OFFLINE_BROWSER_ARGS,
  });
}

/** A page with the client's login. */
export async function pageOf(browser: Browser, { url, cookies }: Client) {
  const page = await browser.newPage({ viewport: { width: 1440, height: 900 }, baseURL: url });
  await page.context().addCookies([...cookies].map(([name, value]) => ({ name, value, url })));
  await page.addInitScript(`localStorage.setItem('parapet.tour-complete', 'true')`);
  return page;
}

/** The queries that the web app really sends to open each address, with their variables. */
export async function recordVisits(client: Client, addresses: string[]) {
  const browser = await launchBrowser();
  try {
    const visits: object[][] = [];
    for (const address of addresses) {
      const page = await pageOf(browser, client);
      const queries: object[] = [];
      page.on('request', (request) => {
        const body = request.url().endsWith('/graphql') && request.postDataJSON();
        if (body && body.operationName.endsWith('Query')) queries.push(body);
      });
      await page.goto(address);
      await page.getByRole('heading', { level: 1 }).waitFor({ timeout: 120_000 });
      await page.getByLabel('Loading', { exact: true }).first().waitFor({ state: 'hidden' });
      if (new URL(page.url()).pathname !== address.split('?')[0] || queries.length === 0)
        throw new Error(`${address} did not open: the browser is at ${page.url()}.`);
      visits.push(queries);
      await page.close();
    }
    return visits;
  } finally {
    await browser.close();
  }
}

/** Sends a visit's queries again, and gives the milliseconds until the last was answered. */
export async function replay(client: Client, queries: object[]) {
  const started = performance.now();
  for (const { status, body, text } of await Promise.all(
    queries.map((query) => client.post('/graphql', query)),
  )) {
    // The screens ask for some things that a role may not see, and leave those out.
    const faults = body?.errors?.filter(({ extensions }) => extensions?.code !== 'FORBIDDEN');
    if (status !== 200 || !body.data || faults?.length) throw new Error(text.slice(0, 500));
  }
  return performance.now() - started;
}
