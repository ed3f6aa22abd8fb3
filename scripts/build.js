import { buildWhenNeeded, SERVER, WEB_APP } from './bundles.js';
import { installWhenNeeded } from './dependencies.js';
import { runScript } from './script.js';

await runScript(async () => {
  await installWhenNeeded();
  await buildWhenNeeded([SERVER, WEB_APP], { always: true });
});
