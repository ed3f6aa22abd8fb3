import { buildWhenNeeded, SERVER, WEB_APP } from './bundles.js';
import { installWhenNeeded } from './dependencies.js';
import { runProgram } from './programs.js';
import { runScript } from './script.js';

await runScript(async () => {
  await installWhenNeeded();
  await buildWhenNeeded([SERVER, WEB_APP]);
  return runProgram(process.execPath, ['--import', 'tsx', 'tests/lab/watch.ts']);
});
