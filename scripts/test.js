import { buildWhenNeeded, SERVER, WEB_APP } from './bundles.js';
import { provideChromium } from './chromium.js';
import { installWhenNeeded } from './dependencies.js';
import { findWeed } from './find-weed.js';
import { runTool } from './programs.js';
import { runScript, ScriptError } from './script.js';

const { TEST_DATABASE_URL, TEST_NO_SKIPS } = process.env;

await runScript(async () => {
  if (process.argv.length > 2) {
    throw new ScriptError(
      '`npm test` runs everything. For a part: `npx vitest run FILE` or `npx playwright test FILE`.',
    );
  }
  if (TEST_NO_SKIPS === '1' && !TEST_DATABASE_URL) {
    throw new ScriptError('TEST_NO_SKIPS needs TEST_DATABASE_URL, for the PostgreSQL suites.');
  }
  await installWhenNeeded();
  const env = { ...process.env, OFFLINE: '1', CHROMIUM_PATH: await provideChromium() };
  await buildWhenNeeded([SERVER, WEB_APP]);

  const codes = {
    Vitest: await runTool('vitest', ['run'], { env }),
    Playwright: await runTool('@playwright/test', ['test'], { env }),
  };
  if (!TEST_DATABASE_URL) {
    console.log('\nThe PostgreSQL suites were skipped: set TEST_DATABASE_URL to run them.');
  }
  if (!findWeed()) {
    console.log(
      '\nThe S3 and cluster suites were skipped: put SeaweedFS’s `weed` on PATH to run them.',
    );
  }
  const failed = Object.entries(codes).filter(([, code]) => code !== 0);
  for (const [runner] of failed) console.error(`The ${runner} run failed.`);
  return failed.length === 0 ? 0 : 1;
});
