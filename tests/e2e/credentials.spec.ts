import { Client } from '../harness/client';
import { expect, test } from './harness';
import { expectAccessible, expectSoundScreen } from './screen-check';
import { confirm, signIn, STAFF } from './steps';

test('a token is created, used, found in the log and revoked', async ({ page, demo }) => {
  await signIn(page, demo.url, 'admin@partner.example');
  await page.goto('/settings/api-tokens');
  await page.getByRole('button', { name: 'Create token' }).click();
  await page.getByRole('textbox', { name: 'Name' }).fill('<b>Sync</b>');
  await page.getByLabel('Reaches').selectOption('ORGANISATION');
  await page.getByLabel('Access').selectOption('CUSTOM');
  await page.getByRole('button', { name: 'Save' }).click();
  await expect(page.getByText('Choose at least one area.')).toBeVisible();
  await page.getByRole('combobox', { name: 'Risks' }).selectOption('READ');
  await page.getByRole('button', { name: 'Save' }).click();
  await page.getByRole('button', { name: 'Confirm' }).click();
  const dialog = page.getByRole('alertdialog', { name: 'Your new API token' });
  const client = new Client(demo.url, /Bearer ([\w-]+)/.exec(await dialog.innerText())[1]);
  await expectAccessible(page);
  await dialog.getByRole('button', { name: 'I have stored it' }).click();
  const row = page.getByRole('row').filter({ hasText: '<b>Sync</b>' });
  await expect(row).toContainText(/All of Northwind.*Risks: read.*Never/);

  expect(await client.read('/v1/risks?all_companies=true&search=log4j')).not.toEqual([]);
  expect((await client.get('/v1/assets')).status).toBe(403);
  await row.getByRole('button', { name: /^Requests of/ }).click();
  await expect(page.locator('tbody tr')).toHaveText([
    /403.*GET \/v1\/assets/,
    /200.*GET \/v1\/risks/,
  ]);
  await page.goBack();
  await row.getByRole('button', { name: /^Revoke/ }).click();
  await confirm(page, 'Revoke');
  await expect(row).toBeHidden();
  expect((await client.get('/v1/risks')).status).toBe(401);
});

test("an OAuth client's id and secret get a token", async ({ page, demo }) => {
  await signIn(page, demo.url, 'admin@globex.example');
  await page.goto('/settings/oauth-clients');
  await page.getByRole('button', { name: 'Create client' }).click();
  await page.getByRole('textbox', { name: 'Name' }).fill('Tickets');
  await page.getByRole('button', { name: 'Save' }).click();
  await page.getByRole('button', { name: 'Confirm' }).click();
  const shown = await page.getByRole('alertdialog', { name: 'Your new OAuth client' }).innerText();
  const [, id, secret] = /-u '([\w-]+):([\w-]+)'/.exec(shown);
  const { body } = await new Client(demo.url).post('/v1/oauth/token', {
    grant_type: 'client_credentials',
    client_id: id,
    client_secret: secret,
  });
  expect(body.scope).toBe('read');
  await page.getByRole('button', { name: 'I have stored it' }).click();
  await page.getByRole('button', { name: 'Rename Tickets' }).click();
  await page.getByRole('textbox', { name: 'Name' }).fill('Helpdesk');
  await page.getByRole('button', { name: 'Save' }).click();
  await expect(page.locator('tbody tr')).toHaveText([/Helpdesk.*Read only/]);
});

test('each screen of credentials opens with one request, no error and no axe violation', async ({
  page,
  demo,
}) => {
  await signIn(page, demo.url, 'admin@acme.example');
  await expectSoundScreen(page, '/settings/api-tokens', 'Nightly sync');
  await expectSoundScreen(page, '/settings/oauth-clients', 'Ticketing');
  await signIn(page, demo.url, STAFF);
  await expectSoundScreen(page, '/api-request-logs', '/v1/change-feed');
  await signIn(page, demo.url, 'admin@free.example');
  await page.goto('/settings/api-tokens');
  await expect(page.getByText('Upgrade to use the API')).toBeVisible();
});

test('the REST reference is browsed and tried, with nothing from another host', async ({
  page,
  demo,
}) => {
  await signIn(page, demo.url, 'admin@acme.example');
  const origins = new Set();
  page.on(
    'request',
    (request) => request.url().startsWith('http') && origins.add(new URL(request.url()).origin),
  );
  await page.goto('/v1/reference');
  await page.getByRole('link', { name: 'severities', exact: true }).click();
  await page
    .getByRole('button', { name: /^GET.*severities/ })
    .first()
    .click();
  await page.getByRole('button', { name: 'Try it out' }).click();
  await page.getByRole('button', { name: 'Execute' }).click();
  await expect(page.locator('.live-responses-table')).toContainText('"critical"');
  expect([...origins]).toEqual([demo.url]);
});
