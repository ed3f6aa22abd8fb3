import { buildWhenNeeded, SERVER, WEB_APP } from './bundles.js';
import { runScript, ScriptError } from './script.js';

// npm runs this before it packs, and when it installs from a git URL. It also runs it after an
// install that left out the tools to build with.
await runScript(async () => {
  const hasTools = await import('esbuild').then(Boolean, () => false);
  if (hasTools) await buildWhenNeeded([SERVER, WEB_APP]);
  else if (process.env.npm_command === 'pack') {
    throw new ScriptError('There is nothing to build the package with. Run `npm ci` first.');
  }
});
