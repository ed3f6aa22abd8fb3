import { installWhenNeeded } from './dependencies.js';
import { runTool } from './programs.js';
import { runScript } from './script.js';

await runScript(async () => {
  await installWhenNeeded();
  const env = { ...process.env, OFFLINE: '1' };
  return runTool('tsx', ['tests/bench/risks.ts', ...process.argv.slice(2)], { env });
});
