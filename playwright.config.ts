import { defineConfig } from '@playwright/test';
import { findChromium, headlessShellOf, OFFLINE_BROWSER_ARGS } from './scripts/find-chromium.js';

/** What `npm test` runs in the browser. The rest is left to `npm run test:long`. */
const MAIN_PATHS = '**/{first-run,kanban,shell,weight}.spec.ts';

export default defineConfig({
  testDir: 'tests/e2e',
  testMatch: '**/*.spec.ts',
  projects: [
    { name: 'main', testMatch: MAIN_PATHS },
    { name: 'long', testIgnore: MAIN_PATHS },
  ],
  // Each runs a browser, a server and a database, which mostly wait for one another.
  workers: 2,
  globalSetup: './tests/harness/build-setup.ts',
  retries: 0,
  forbidOnly: process.env.TEST_NO_SKIPS === '1',
  timeout: 240_000,
  expect: { timeout: 30_000 },
  reporter: [['list'], ['./tests/harness/playwright-skips.ts']],
  use: {
    viewport: { width: 1440, height: 900 },
    screenshot: 'only-on-failure',

    // Without a path, this makes Playwright use its full download and not the headless shell.
    channel: 'chromium',
    launchOptions: {
      executablePath: headlessShellOf(findChromium(process.env)),
      args: OFFLINE_BROWSER_ARGS,
    },
  },
});
