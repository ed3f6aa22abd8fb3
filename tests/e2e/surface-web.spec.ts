import { once } from 'node:events';
import { createServer } from 'node:http';
import { daysAgo } from '../contract/support/scan-files';
import { expect, test as base } from './harness';
import { signIn, STAFF } from './steps';

const FEED = `<?xml version="1.0"?><rss version="2.0"><channel><title>News</title><item>
  <title>A new kettle</title><link>https://news.example/kettle</link>
  <description><![CDATA[It is called the <b>Quibbler</b>.<img src="x" onerror="alert(1)">]]></description>
</item></channel></rss>`;

const test = base.extend<{ feedUrl: string }>({
  feedUrl: async ({}, provide) => {
    const publisher = createServer((_request, response) => response.end(FEED));
    await once(publisher.listen(0, '127.0.0.1'), 'listening');
    await provide(`http://127.0.0.1:${publisher.address().port}/feed.xml`);
    publisher.close().closeAllConnections();
  },
});

test.use({ demoVariables: { ALLOW_CIDRS: '127.0.0.1/32' } });

test('a listed feed and a new term give a mention, and staff review a namesake', async ({
  page,
  demo,
  feedUrl,
}) => {
  const staff = await signIn(page, demo.url, STAFF);
  await page.goto('/admin/checks/news-feeds');
  await page.getByLabel('Name').fill('Kettle Weekly');
  await page.getByLabel('RSS or Atom address').fill(feedUrl);
  await page.getByRole('button', { name: 'Add feed' }).click();
  await expect(
    page
      .getByRole('row', { name: /Kettle Weekly/ })
      .getByRole('cell')
      .nth(2),
  ).toHaveText('1', { timeout: 20_000 });
  await staff.importFile(
    JSON.stringify([
      { post_title: 'Acme Holdings', group_name: 'lockers', discovered: daysAgo(1) },
    ]),
  );

  const screen = '/intelligence/surface-web-intelligence';
  const item = (title: string) => page.getByRole('listitem').filter({ hasText: title });
  // Searches run in the background.
  const openWith = (address: string, title: string) =>
    expect(async () => {
      await page.goto(address);
      await expect(item(title)).toBeVisible({ timeout: 3000 });
    }).toPass();

  const customer = await signIn(page, demo.url, 'admin@acme.example');
  await page.goto('/settings/scope/search-terms');
  await page.getByRole('textbox', { name: /^Search term\W*$/ }).fill('Quibbler');
  await page.getByRole('button', { name: 'Add term' }).click();
  await expect(page.getByRole('row', { name: /Quibbler/ })).toBeVisible();
  await openWith(screen, 'A new kettle');
  await expect(item('A new kettle')).toContainText('It is called the Quibbler.');
  await expect(item('A new kettle').locator('img')).toHaveCount(0);
  await expect(page.getByRole('link', { name: 'Kettle Weekly' })).toHaveAttribute(
    'href',
    'https://news.example/kettle',
  );
  await expect(item('Acme Holdings')).toHaveCount(0);

  const [{ uuid }] = await customer.read('/v1/companies');
  await signIn(page, demo.url, STAFF);
  await openWith(`/company/${uuid}${screen}`, 'Acme Holdings');
  await expect(item('Acme Plumbing')).toContainText('Website: plumbing.example');
  await item('Acme Plumbing').getByRole('button', { name: 'Someone else' }).click();
  await expect(item('Acme Plumbing')).toHaveCount(0);
  await item('Acme Holdings').getByRole('button', { name: 'Publish' }).click();
  await expect(item('Acme Holdings')).toContainText('Critical');
  await expect(page.getByText('Awaiting review')).toBeHidden();
  expect(await customer.read('/v1/mentions?kind=leak_site')).toMatchObject([
    { title: 'Acme Holdings' },
  ]);
});
