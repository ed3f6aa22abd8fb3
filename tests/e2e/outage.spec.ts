import type { Page } from '@playwright/test';
import { expect, test } from './harness';
import { button } from './identity-harness';
import { confirm, signIn, STAFF } from './steps';

const OFFLINE = 'API is currently offline. Please wait for reconnection.';
const UPDATE = 'New app version is available!';

const sidebar = (page: Page, name: string) =>
  page.getByRole('navigation', { name: 'Main' }).getByRole('link', { name, exact: true });

/** Stands in for a proxy whose server has gone. It notes what is asked of it. */
async function takeDown(page: Page) {
  const asked: string[] = [];
  await page.route('**/*', (route) => {
    asked.push(new URL(route.request().url()).pathname);
    return route.fulfill({ status: 502, body: 'Bad Gateway' });
  });
  return asked;
}

test('while the API is offline only the health check is sent, and the app recovers by itself', async ({
  page,
  demo,
}) => {
  await signIn(page, demo.url, 'admin@globex.example');
  await page.goto('/risks');
  await expect(page.getByRole('table', { name: 'Risks' })).toBeVisible();
  await button(page, 'Account menu').click();
  await page.getByRole('menuitem', { name: 'Account' }).click();
  const name = page.getByLabel('Last name');
  await name.fill('Typed');
  const save = button(page.locator('form').filter({ has: name }), 'Save');
  const reconnecting = page.getByText('Reconnecting.');

  const asked = await takeDown(page);
  await save.click();
  await expect(reconnecting).toBeVisible();
  await expect(page.getByRole('status').filter({ hasText: OFFLINE })).toBeVisible();
  asked.length = 0;
  await save.click();
  await expect.poll(() => asked.length).toBeGreaterThan(0);
  expect(new Set(asked)).toEqual(new Set(['/readyz']));
  await page.unrouteAll();
  await expect(reconnecting).toBeHidden();
  await expect(name).toHaveValue('Typed');

  await test.step('a screen whose data did not come, and one whose code did not', async () => {
    for (const [screen, failure] of [
      ['Risks', 'Oops, something went wrong!'],
      ['Assets', 'Whoops! Something went wrong.'],
    ]) {
      await takeDown(page);
      await sidebar(page, screen).click();
      await expect(page.getByText(failure)).toBeVisible();
      await expect(reconnecting).toBeVisible();
      if (screen === 'Assets')
        await expect(page.getByRole('link', { name: 'contact support' })).toHaveAttribute(
          'href',
          '/support-requests',
        );
      await page.unrouteAll();
      await expect(page.getByRole('heading', { name: screen, level: 1 })).toBeVisible();
    }
  });
});

test('an editor keeps its text when its history cannot be paged, and when it is withdrawn', async ({
  page,
  demo,
}) => {
  const staff = await signIn(page, demo.url, STAFF);
  const [category] = await staff.read('/v1/app-document-categories?search=Runbooks');
  const first = { name: 'Rota', content: 'One', app_document_category_uuid: category.uuid };
  const { uuid } = (await staff.post('/v1/app-documents', first)).body.data;
  for (let version = 2; version <= 26; version += 1)
    await staff.put(`/v1/app-documents/${uuid}`, { content: `Text ${version}` });
  await page.goto(`/admin/docs/${uuid}`);
  const text = page.getByRole('textbox', { name: 'Text' });
  await text.fill('Typed');

  await takeDown(page);
  await button(page, 'Last page').click();
  await expect(page.getByText('Failed to load content.')).toBeVisible();
  await expect(page.getByText('Reconnecting.')).toBeVisible();
  await page.unrouteAll();
  await expect(page.getByText('Reconnecting.')).toBeHidden();
  await button(page, 'Last page').click();
  await expect(button(page, 'Version 1')).toBeVisible();
  await button(page, 'Withdraw').click();
  await confirm(page, 'Withdraw');
  await expect(page.getByText('Version 26 Withdrawn')).toBeVisible();
  await expect(text).toHaveValue('Typed');
});

test('a newer version is loaded at the next screen, and never over unsaved work', async ({
  page,
  demo,
}) => {
  await signIn(page, demo.url, 'admin@globex.example');
  await page.clock.install();
  let loads = 0;
  page.on('load', () => (loads += 1));
  await page.goto('/account');
  await page.getByLabel('Last name').fill('Typed');
  const checked = page.waitForResponse(/meta\.json\?\d+$/);
  await page.clock.fastForward(61_000);
  await (await checked).finished();
  await expect(page.getByText(UPDATE)).toBeHidden();

  // Stands in for an upgraded server.
  await page.route('**/meta.json?*', (route) => route.fulfill({ json: { version: '10.0.0' } }));
  await page.clock.fastForward(61_000);
  await button(page, 'Refresh').click();
  await confirm(page, 'Stay');
  await page.clock.fastForward(61_000);
  await expect(page.getByLabel('Last name')).toHaveValue('Typed');
  expect(loads).toBe(1);

  await sidebar(page, 'Risks').click();
  await expect.poll(() => loads).toBe(2);
  await expect(page.getByRole('table', { name: 'Risks' })).toBeVisible();
  await page.clock.fastForward(61_000);
  await button(page, 'Refresh').click();
  await expect.poll(() => loads).toBe(3);
});
