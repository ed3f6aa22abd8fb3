import { buildWhenNeeded, SERVER, WEB_APP } from './bundles.js';
import { provideChromium } from './chromium.js';
import { installWhenNeeded } from './dependencies.js';
import { findWeed } from './find-weed.js';
import { runTool } from './programs.js';
import { runScript, ScriptError } from './script.js';

const { TEST_DATABASE_URL, TEST_NO_SKIPS } = process.env;
const args = process.argv.slice(2);
const isLong = args.join() === '--long';

/** The two runs share no test, and leave out none. */
const PROJECTS = isLong
  ? { vitest: ['--project=long-contract', '--project=process'], playwright: '--project=long' }
  : { vitest: ['--project=unit', '--project=contract'], playwright: '--project=main' };

await runScript(async () => {
  if (args.length > 0 && !isLong) {
    throw new ScriptError(
      '`npm test` takes no file. For a part: `npx vitest run FILE` or `npx playwright test FILE`.',
    );
  }
  if (TEST_NO_SKIPS === '1' && !TEST_DATABASE_URL) {
    throw new ScriptError('TEST_NO_SKIPS needs TEST_DATABASE_URL, for the PostgreSQL suites.');
  }
  await installWhenNeeded();
  const env = { ...process.env, OFFLINE: '1', CHROMIUM_PATH: await provideChromium() };
  await buildWhenNeeded([SERVER, WEB_APP]);

  const codes = {
    Vitest: await runTool('vitest', ['run', ...PROJECTS.vitest], { env }),
    Playwright: await runTool('@playwright/test', ['test', PROJECTS.playwright], { env }),
  };
  if (!TEST_DATABASE_URL) {
    console.log('\nThe PostgreSQL suites were skipped: set TEST_DATABASE_URL to run them.');
  }
  if (isLong && !findWeed()) {
    console.log(
      '\nThe S3 and cluster suites were skipped: put SeaweedFS’s `weed` on PATH to run them.',
    );
  }
  if (!isLong) console.log('\nThe long suites are run by `npm run test:long`.');
  const failed = Object.entries(codes).filter(([, code]) => code !== 0);
  for (const [runner] of failed) console.error(`The ${runner} run failed.`);
  return failed.length === 0 ? 0 : 1;
});
