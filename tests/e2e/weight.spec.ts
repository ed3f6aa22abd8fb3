import { gzipSync } from 'node:zlib';
import type { Response } from '@playwright/test';
import { expect, test } from './harness';

test('the login page loads at most 260 kB of gzipped script', async ({ page }) => {
  const scripts: Response[] = [];
  page.on(
    'response',
    (reply) => reply.request().resourceType() === 'script' && scripts.push(reply),
  );
  await page.goto('/login');
  await expect(page.getByRole('button', { name: 'Log In' })).toBeVisible();
  await page.waitForLoadState('networkidle');

  const bodies = await Promise.all(scripts.map((script) => script.body()));
  const bytes = bodies.reduce((total, body) => total + gzipSync(body).length, 0);
  console.log(`The login page loads ${bodies.length} scripts, of ${bytes} bytes gzipped.`);
  expect(bytes).toBeGreaterThan(100_000);
  expect(bytes).toBeLessThanOrEqual(260_000);
});
