import { expect, test } from './harness';
import { expectAccessible, expectSoundScreen } from './screen-check';
import { signIn } from './steps';

test('the brand screens are sound, and a look-alike leads to its risk', async ({ page, demo }) => {
  await signIn(page, demo.url, 'admin@acme.example');
  await expectSoundScreen(page, '/intelligence/typo-squatting', 'acme-login[.]example');
  await page.getByRole('button', { name: 'Evidence' }).click();
  await page.getByRole('menuitemcheckbox', { name: 'Your logo' }).click();
  await page.keyboard.press('Escape');
  await expect(page.getByRole('table').getByRole('button', { name: /example/ })).toHaveText([
    'acme-login[.]example',
    'acmé[.]example',
  ]);
  await page.getByRole('button', { name: 'acme-login[.]example' }).click();
  await expect(page.getByRole('dialog')).toContainText('hxxps://acme-login[.]example/');
  await expectAccessible(page);
  await page.getByRole('link', { name: 'Suspicious Website' }).click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Suspicious Website');
  await expect(page.locator('a[href*="acme-login"]')).toHaveCount(0);
});

test('logo search is sound, and a free licence is offered an upgrade', async ({ page, demo }) => {
  await signIn(page, demo.url, 'admin@acme.example');
  await expectSoundScreen(page, '/intelligence/logo-search', '99% alike');
  await expectSoundScreen(page, '/settings/scope/logo-search', 'Found on 2 sites');
  await signIn(page, demo.url, 'admin@free.example');
  await page.goto('/intelligence/typo-squatting');
  await expect(page.getByText('Upgrade to see who is imitating you')).toBeVisible();
});
