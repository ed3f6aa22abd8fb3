import { expect, test } from './harness';
import { expectSoundScreen } from './screen-check';
import { signIn } from './steps';

test('the graph is walked by pointer and keyboard, filtered and zoomed', async ({ page, demo }) => {
  await signIn(page, demo.url, 'admin@acme.example');
  await expectSoundScreen(page, '/asset-visualisation', 'Select an asset');
  const graph = page.getByRole('application');
  const chain = page.getByRole('navigation', { name: 'Chain' });
  const button = (name: string) => page.getByRole('button', { name, exact: true });

  // It opens with the domain at the middle of the left edge.
  const { width, height } = await graph.boundingBox();
  await graph.click({ position: { x: 120, y: height / 2 } });
  await expect(chain).toHaveText('acme.example');
  await graph.press('ArrowRight');
  await expect(chain).toHaveText('acme.exampleapi.acme.example');
  await graph.click({ position: { x: width - 10, y: height - 10 } });
  await expect(chain).toBeHidden();

  await page.getByLabel('Find an asset').fill('postgres');
  await page.keyboard.press('Enter');
  await expect(chain).toHaveText('acme.exampleportal.acme.example192.0.2.40Port 5432');
  await expect(page.getByRole('link', { name: 'See risks' })).toBeVisible();

  for (const [name, limit] of [
    ['Zoom out', '0.10'],
    ['Zoom in', '8.00'],
  ]) {
    await button(name).click({ clickCount: 16 });
    await expect(graph).toHaveAttribute('data-zoom', limit);
  }

  await button('Severity').click();
  await page.getByRole('menuitemcheckbox', { name: 'Critical' }).click();
  await page.keyboard.press('Escape');
  // The domain, the blog, the portal, and the port on it with the critical risk.
  await expect(graph).toHaveAttribute('data-drawn', '4');
  await button('Sub-domains').click();
  await expect(graph).toHaveAttribute('data-drawn', '2');
  await page.getByLabel('Domain', { exact: true }).selectOption('acme-store.example');
  await expect(page.getByText('No assets found')).toBeVisible();
});

test('a free licence is offered the graph, and not shown it', async ({ page, demo }) => {
  await signIn(page, demo.url, 'admin@free.example');
  await expectSoundScreen(page, '/asset-visualisation', 'Upgrade to see your network');
});
