import { expect, test } from './harness';
import { expectAccessible, expectSoundScreen } from './screen-check';
import { confirm, saveDrawer, signIn, STAFF } from './steps';

const SCREENS = [
  [STAFF, '/admin/checks', 'Certificates and TLS'],
  [STAFF, '/admin/checks/osint-plugins', 'Common host names'],
  [STAFF, '/admin/osint-plugins/tls-certificate', 'TLS certificate has expired'],
  ['admin@free.example', '/settings/checks', 'Needs upgrade'],
];

for (const [email, address, text] of SCREENS) {
  test(`${address} is sound`, async ({ page, demo }) => {
    await signIn(page, demo.url, email);
    await expectSoundScreen(page, address, text);
  });
}

test('staff turn a check off, and its customers see that', async ({ page, demo }) => {
  const staff = await signIn(page, demo.url, STAFF);
  await page.goto('/admin/checks');
  const drawer = page.getByRole('dialog');

  await test.step('what every scan needs stays on', async () => {
    await page.getByRole('button', { name: 'Edit Asset Discovery' }).click();
    await drawer.getByText('Enabled').click();
    await saveDrawer(page);
    await expect(drawer.getByRole('alert')).toContainText(
      'Failed to update check: Asset Discovery cannot be turned off',
    );
    await drawer.getByRole('button', { name: 'Cancel' }).click();
    await confirm(page, 'Close');
  });

  await page.getByRole('button', { name: 'Edit DNS Health' }).click();
  await drawer.getByLabel('Frequency').fill('');
  await drawer.getByRole('button', { name: 'Save' }).click();
  await expect(drawer.getByText('Frequency is required.')).toBeVisible();
  await drawer.getByLabel('Frequency').fill('3');
  await drawer.getByText('Enabled').click();
  await saveDrawer(page);
  await expect(page.getByText('Check updated')).toBeVisible();
  await expect(page.getByRole('row', { name: /DNS Health/ })).toContainText(
    /Disabled.*Every 3 days/,
  );

  await signIn(page, demo.url, 'admin@acme.example');
  await page.goto('/');
  const latest = page.getByRole('region', { name: 'Latest Checks' });
  await expect(latest.getByRole('listitem').filter({ hasText: 'Email Security' })).toContainText(
    /Clean.*Waiting/,
  );
  await latest.getByRole('link', { name: 'All checks' }).click();
  await expect(page.getByRole('listitem', { name: 'DNS Health' })).toContainText('Turned off');
  await expect(page.getByRole('listitem', { name: 'Asset Discovery' })).toContainText(
    /did not answer in time.*Checked in part/,
  );

  const [check] = await staff.read('/v1/checks?search=DNS Health');
  await staff.put(`/v1/checks/${check.uuid}`, { enabled: true, frequency: 1 });
});

test("staff change a plugin's settings, and filter and clear its logs", async ({ page, demo }) => {
  const staff = await signIn(page, demo.url, STAFF);
  const button = (name: string) => page.getByRole('button', { name, exact: true });
  await page.goto('/admin/checks/osint-plugins');
  await page.getByRole('link', { name: /^Surface Web Intelligence/ }).click();
  await page.getByRole('link', { name: 'Look-alike domains' }).click();

  await page.getByLabel('Frequency').selectOption('Weekly');
  await page.getByLabel('Interval').fill('2');
  await page.getByLabel('Words').fill('login, not.a.word');
  await button('Save').click();
  await expect(page.getByText('"not.a.word" cannot be part of a host name.')).toBeVisible();
  await page.getByLabel('Words').fill('Login billing');
  await button('Save').click();
  await expect(page.getByText('Every 2 weeks')).toBeVisible();
  await expect(page.getByText('Staff changed its schedule and settings.')).toBeVisible();
  await expect(page.getByLabel('Words')).toHaveValue('login, billing');
  await expect(button('Save')).toBeDisabled();
  expect((await staff.read('/v1/osint-plugins/look-alikes')).settings.words).toBe('login,billing');

  await page.goto('/admin/osint-plugins/crtsh?status=error');
  const logs = page.getByRole('region', { name: 'Logs' });
  await expect(logs.getByRole('row').nth(1)).toContainText('answered with status 502');
  await button('Clear errors').click();
  await confirm(page, 'Clear');
  await expect(page.getByText('The error logs have been cleared')).toBeVisible();
  await expect(logs.getByText('No results found.')).toBeVisible();
  await button('Status 1').click();
  await page.getByRole('menuitemcheckbox', { name: 'Error' }).click();
  await page.keyboard.press('Escape');
  await expect(logs.getByText('Checked 1 target.').first()).toBeVisible();
  await button('Clear all').click();
  await confirm(page, 'Clear');
  await expect(page.getByText('The logs have been cleared')).toBeVisible();
  await expect(logs.getByText('Nothing to report.')).toBeVisible();

  await page.goto('/admin/osint-plugins/no-such-plugin');
  await expect(page.getByText('Page not found')).toBeVisible();
});

test("staff read a source's requests, and hide it", async ({ page, demo }) => {
  await signIn(page, demo.url, STAFF);
  await page.goto('/admin/sources');
  await expect(page).toHaveURL('/admin/checks/external-search');
  const source = page.getByRole('region', { name: 'RDAP' });
  const unfold = () => source.getByRole('button', { name: 'Details of RDAP' }).click();
  await unfold();
  await source.getByRole('button', { name: 'Request logs' }).click();
  const requests = page.getByRole('dialog').getByRole('listitem');
  await expect(requests.first()).toContainText('rdap.example/domain/acme.example');
  await expectAccessible(page);
  await page.getByRole('button', { name: 'Show more' }).click();
  await expect(requests).toHaveCount(12);
  await page.keyboard.press('Escape');

  const toggle = async () => {
    await source.getByRole('button', { name: 'Visibility' }).click();
    await page.getByRole('menuitemcheckbox', { name: 'Visible in admin' }).click();
  };
  await toggle();
  await expect(source).toBeHidden();
  await page.getByText('Show 1 hidden').click();
  await unfold();
  await toggle();
  await expect(page.getByText('Show 1 hidden')).toBeHidden();
});

test('the demo shows a risk that a check proved fixed', async ({ page, demo }) => {
  const globex = await signIn(page, demo.url, 'admin@globex.example');
  const [risk] = await globex.read('/v1/risks?status=resolved&search=SPF');
  await page.goto(`/risks/${risk.uuid}`);
  await expect(page.getByText('v=spf1 mx +all').first()).toBeVisible();
  await expect(page.getByText('v=spf1 mx -all').first()).toBeVisible();
});
