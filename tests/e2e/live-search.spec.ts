import { ZONES } from '../lab/zone-faults';
import { expect, test } from './harness';
import { expectAccessible } from './screen-check';
import { signInAsFirstAdmin } from './steps';

// The installation in the lab is the only server that this test needs.
test.use({ baseURL: 'about:blank' });

test('staff look at any domain from their dashboard', async ({ page, labInstall }) => {
  await signInAsFirstAdmin(page, labInstall);
  await page.goto(labInstall.url);
  const panel = page.getByRole('region', { name: 'Live Risk Search' });
  const search = async (domain: string) => {
    await panel.getByLabel('Domain').fill(domain);
    await panel.getByRole('button', { name: 'Search' }).click();
  };
  await search('co.uk');
  await expect(panel).toContainText('is a public suffix');
  await search(` ${ZONES.noSpf} `);
  await panel.getByRole('button', { name: /SPF/ }).click();
  await expect(panel.getByRole('status').first()).toHaveText('A150');
  await expect(panel).toContainText('v=spf1');
  await expectAccessible(page);
  await page.reload();
  await panel.getByRole('button', { name: ZONES.noSpf }).click();
  await expect(panel.getByRole('button', { name: /SPF/ })).toBeVisible();
});
