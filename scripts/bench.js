import { buildWhenNeeded, SERVER, WEB_APP } from './bundles.js';
import { provideChromium } from './chromium.js';
import { installWhenNeeded } from './dependencies.js';
import { runTool } from './programs.js';
import { runScript, ScriptError } from './script.js';

const BENCHMARKS = [
  'risks',
  'scale',
  'soak',
  'start',
  'table',
  'imports',
  'ports',
  'hosts',
  'graph',
  'people',
  'lookalikes',
  'logos',
  'cves',
  'suppliers',
  'organisations',
  'reports',
  'gateway',
];

const OF_THE_BUILT_APP = ['scale', 'soak', 'start', 'table', 'graph', 'people'];

await runScript(async () => {
  const names = process.argv.length > 2 ? process.argv.slice(2) : BENCHMARKS;
  const unknown = names.find((name) => !BENCHMARKS.includes(name));
  if (unknown)
    throw new ScriptError(
      `There is no benchmark "${unknown}". Choose from: ${BENCHMARKS.join(', ')}.`,
    );
  await installWhenNeeded();
  /** @type {NodeJS.ProcessEnv} */
  const env = { ...process.env, OFFLINE: '1' };
  if (names.some((name) => OF_THE_BUILT_APP.includes(name))) {
    env.CHROMIUM_PATH = await provideChromium();
    await buildWhenNeeded([SERVER, WEB_APP]);
  }
  if (names.includes('lookalikes') || names.includes('gateway')) await buildWhenNeeded([SERVER]);
  let worst = 0;
  for (const name of names) {
    console.log(`\n== ${name}`);
    worst = Math.max(worst, await runTool('tsx', [`tests/bench/${name}.ts`], { env }));
  }
  return worst;
});
