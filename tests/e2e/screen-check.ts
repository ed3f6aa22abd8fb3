import AxeBuilder from '@axe-core/playwright';
import type { Page } from '@playwright/test';
import { expect } from './harness';

/** The two modes differ in nothing else. */
const COLOUR_RULES = ['color-contrast', 'link-in-text-block'];

export async function expectAccessible(page: Page, inEachMode?: (mode: string) => Promise<void>) {
  for (const mode of ['dark', 'light']) {
    await page.evaluate(async (name) => {
      document.documentElement.className = name;
      document.documentElement.style.colorScheme = name;
      // Contrast is measured on the colours that a transition ends at.
      const ending = document
        .getAnimations()
        .filter(({ effect }) => effect.getTiming().iterations !== Infinity);
      await Promise.allSettled(ending.map((animation) => animation.finished));
    }, mode);
    await inEachMode?.(mode);
    // Legacy mode spares a second tab, which only frames of other origins need.
    const axe = new AxeBuilder({ page }).setLegacyMode().options({ resultTypes: ['violations'] });
    if (mode === 'light') axe.withRules(COLOUR_RULES);
    const { violations } = await axe.analyze();
    const found = violations.flatMap(({ id, nodes }) =>
      nodes.map((node) => `${id}: ${node.html.slice(0, 160)} ${node.failureSummary}`),
    );
    expect(found, `in ${mode} mode`).toEqual([]);
  }
}

/** Opens a screen, which must take one request and log no error. `text` shows its data. */
export async function expectOneRequest(page: Page, address: string, text: string) {
  const requests: string[] = [];
  const errors: string[] = [];
  page.on('request', (request) => {
    const { pathname, search } = new URL(request.url());
    // The tab's subscription, and what it sets off, are not the screen's.
    if (request.resourceType() === 'eventsource' || search === '?live') return;
    if (/^\/(graphql|v1)/.test(pathname) && request.resourceType() !== 'image')
      requests.push(pathname);
  });
  page.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
  page.on('pageerror', (error) => errors.push(error.message));
  await page.goto(address);
  await expect(page.getByText(text).first()).toBeVisible();
  await page.waitForLoadState('networkidle');
  expect(requests, address).toEqual(['/graphql']);
  expect(errors, address).toEqual([]);
}

/** The same, and it must pass axe. */
export async function expectSoundScreen(page: Page, address: string, text: string) {
  await expectOneRequest(page, address, text);
  await expectAccessible(page);
}
