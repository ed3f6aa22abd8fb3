import type { Page } from '@playwright/test';
import { matchRoutes } from 'react-router';
import { withoutPrefix } from '../../web/app/scope';
import { expect, test } from './harness';
import { routePatterns } from './route-patterns';
import { expectAccessible } from './screen-check';
import { signIn, STAFF } from './steps';

/** A screen is checked for content and by axe for the first of these who can open it. */
const ROLES = [
  'admin@acme.example',
  'admin@partner.example',
  STAFF,
  'admin@globex.example',
  'admin@free.example',
  'user@acme.example',
  'vip@acme.example',
];

/** These are reached by a link in a mail, which their own specs follow. */
const MAILED = ['/password-reset/:code'];

/** The screens that the demo leaves empty, and why. */
const EMPTY = {
  '/access-requests/accept': 'It answers a mailed request, and Acme has already granted access.',
  '/admin/outbox': 'The demo is never mailed.',
  '/admin/registration-requests': 'A request belongs to no company, so it would outlast the demo.',
  '/admin/review-queue/rejected': 'It holds what the visitor rejects.',
};

/** A folder that gets a picture of each screen, in both colour modes. */
const { SCREENSHOTS_DIR } = process.env;

/** Collects what goes wrong on a page, and tells when it has no request left. */
function watch(page: Page) {
  const faults: string[] = [];
  const pending = new Set();
  page.on('console', (message) => message.type() === 'error' && faults.push(message.text()));
  page.on('pageerror', (error) => faults.push(error.message));
  page.on('request', (request) => request.resourceType() !== 'eventsource' && pending.add(request));
  page.on('requestfinished', (request) => pending.delete(request));
  page.on('requestfailed', (request) => {
    pending.delete(request);
    // Leaving a screen cancels its requests.
    if (!request.failure().errorText.includes('ABORTED')) faults.push(`${request.url()} failed`);
  });
  page.on(
    'response',
    (reply) => reply.status() >= 400 && faults.push(`${reply.status()} from ${reply.url()}`),
  );
  const isBusy = async () => {
    const isLoading = await page.evaluate(async () => {
      await new Promise((done) => setTimeout(done, 20));
      if (document.documentElement.dataset.path !== location.pathname) return true;
      // A screen that sends its visitor elsewhere has no heading until the next one has loaded.
      const isShown = document.querySelector('h1, main [role=alert], main > [data-empty]');
      return !isShown || document.querySelector('[aria-label^=Loading]') !== null;
    });
    return isLoading || pending.size > 0;
  };
  const settled = () =>
    expect.poll(async () => (await isBusy()) || isBusy(), { intervals: [0] }).toBe(false);
  return { faults, settled };
}

/** As a link would, without loading the app again. */
function go(page: Page, address: string) {
  return page.evaluate((to) => {
    // The check of the last screen ended in light mode.
    document.documentElement.className = document.documentElement.style.colorScheme = 'dark';
    history.pushState({}, '', to);
    dispatchEvent(new PopStateEvent('popstate'));
  }, address);
}

function survey(page: Page) {
  return page.evaluate(() => {
    const main = document.querySelector('main');
    const empties = [...(main?.querySelectorAll('[data-empty]') ?? [])];
    const panels = [...(main?.querySelectorAll('section, table, ul, ol, canvas') ?? [])];
    return {
      path: location.pathname,
      links: [...document.querySelectorAll('a[href^="/"]')].map((link) =>
        link.getAttribute('href'),
      ),
      isRefused: main?.textContent.includes('Unauthorised access'),
      failure: main?.querySelector('[role=alert] [data-empty]')?.textContent,
      // There is no `main` in the instant that a refusal sends its visitor home. A blank page never settles.
      isCrashed: main?.textContent.includes('Whoops!'),
      // It says that it has nothing, and shows nothing else.
      emptiness:
        panels.every((panel) => empties.some((empty) => panel.contains(empty))) &&
        empties[0]?.textContent,
    };
  });
}

function photograph(page: Page, pattern: string) {
  const name = pattern.replace(/\W+/g, '-');
  return async (mode: string) => {
    if (SCREENSHOTS_DIR) await page.screenshot({ path: `${SCREENSHOTS_DIR}/${mode}${name}.png` });
  };
}

test('every route opens for every role, with no error, no empty screen and no axe violation', async ({
  browser,
  ownDemo: demo,
}) => {
  test.setTimeout(2_700_000);
  const patterns = await routePatterns();
  const routes = patterns.map((path) => ({ path }));
  const patternOf = (address: string) =>
    matchRoutes(routes, withoutPrefix(address.split('?')[0]))?.[0].route.path;
  const checked = new Set<string>();
  const tried = new Set<string>();

  for (const email of ROLES) {
    const page = await browser.newPage({
      viewport: { width: 1440, height: 900 },
      reducedMotion: 'reduce',
      baseURL: demo.url,
    });
    const { faults, settled } = watch(page);
    await signIn(page, demo.url, email);
    await page.goto(`${demo.url}/account`);
    await expect(page.getByRole('heading', { level: 1 })).toBeVisible();
    // Routes with a parameter join as links to them are found.
    const addresses = new Map(
      patterns.filter((pattern) => !pattern.includes(':')).map((pattern) => [pattern, pattern]),
    );
    let wasRefused = false;
    for (const [pattern, address] of addresses) {
      const where = `${address} as ${email}`;
      const open = () =>
        go(page, address)
          .then(settled)
          .then(() => survey(page));
      let screen = await open();
      // A refusal sends its visitor home after a moment, which may have come just now.
      if (wasRefused && screen.path === '/') screen = await open();
      wasRefused = screen.isRefused;
      tried.add(pattern);
      expect
        .soft(
          [...faults.splice(0), screen.failure, screen.isCrashed && 'crashed'].filter(Boolean),
          where,
        )
        .toEqual([]);
      for (const link of screen.links) {
        const found = patternOf(link);
        if (found && !addresses.has(found)) addresses.set(found, link);
      }
      if (screen.isRefused || patternOf(screen.path) !== pattern || checked.has(pattern)) continue;
      checked.add(pattern);
      if (!EMPTY[pattern]) expect.soft(screen.emptiness || null, `${where} is empty`).toBeNull();
      await test.step(where, () =>
        expectAccessible(page, photograph(page, pattern)).catch((error) =>
          expect.soft(error.message, where).toBe(''),
        ),
      );
    }
    await page.close();
  }
  expect(patterns.filter((pattern) => !tried.has(pattern))).toEqual(MAILED);
});
