import type { Page } from '@playwright/test';
import { expect, test } from './harness';
import { signIn } from './steps';

/** Chromium says each violation on the console, those of workers included. */
function violationsOn(page: Page) {
  const violations: string[] = [];
  page.on('console', (message) => {
    if (/Content.Security.Policy/i.test(message.text()))
      violations.push(`${page.url()} ${message.text().slice(0, 300)}`);
  });
  return violations;
}

test('the main screens keep to the content security policy, which stops an inline script', async ({
  page,
  demo,
}) => {
  test.slow();
  const violations = violationsOn(page);
  await page.goto('/login?email=a@b.example');
  await expect(page.getByLabel('Password')).toBeVisible();
  const [risk] = await (
    await signIn(page, demo.url, 'admin@acme.example')
  ).read('/v1/risks?search=log4j');
  for (const [address, shown] of [
    ['/', page.getByText('Top Risks')],
    ['/risks', page.getByText('Rows per page')],
    [`/risks/${risk.uuid}`, page.getByText('Module Output')],
    ['/risk-kanban', page.getByText('2 records')],
    ['/asset-visualisation', page.locator('canvas')],
    ['/v1/reference/', page.getByText('Parapet API')],
  ] as const) {
    await page.goto(address);
    await expect(shown.first()).toBeVisible();
  }
  await page.goto('/graphql');
  await page.getByRole('button', { name: /Execute query/ }).click();
  await expect(page.getByRole('region', { name: 'Result Window' })).toContainText(
    'admin@acme.example',
  );
  expect(violations).toEqual([]);

  await page.goto('/risks');
  await page.evaluate(() => {
    const script = Object.assign(document.createElement('script'), {
      text: 'window.hasRun = true',
    });
    document.body.append(script);
  });
  expect(await page.evaluate(() => 'hasRun' in window)).toBe(false);
  await expect.poll(() => violations).toHaveLength(1);
});

test('files and large answers are compressed, and only hashed names are kept for good', async ({
  page,
  demo,
}) => {
  const headersOf = async (path: string, headers = {}) =>
    (
      await page.request.get(path, { headers: { 'accept-encoding': 'br, gzip', ...headers } })
    ).headers();
  const [script] = /\/static\/[^"]+\.js/.exec(await (await page.request.get('/')).text());
  expect(await headersOf(script)).toMatchObject({
    'content-encoding': 'br',
    'content-type': expect.stringContaining('javascript'),
    'cache-control': 'public, max-age=31536000, immutable',
    vary: expect.stringMatching(/accept-encoding/i),
  });
  expect(await headersOf(script, { 'accept-encoding': 'identity' })).not.toHaveProperty(
    'content-encoding',
  );
  expect(await headersOf('/risks')).toMatchObject({ 'cache-control': 'no-cache' });
  await signIn(page, demo.url, 'admin@acme.example');
  expect(await headersOf('/v1/risks')).toMatchObject({ 'content-encoding': 'gzip' });
  expect(await headersOf('/sanctum/csrf-cookie', { 'x-forwarded-proto': 'https' })).toMatchObject({
    'set-cookie': expect.stringContaining('Secure'),
  });
  const { etag } = await headersOf('/graphql', { accept: 'text/html' });
  const again = await page.request.get('/graphql', {
    headers: { accept: 'text/html', 'if-none-match': etag },
  });
  expect(again.status()).toBe(304);
});
