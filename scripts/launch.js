import { pathToFileURL } from 'node:url';
import { buildWhenNeeded, SERVER, WEB_APP } from './bundles.js';
import { PARAPET_BIN } from './checkout.js';
import { installWhenNeeded } from './dependencies.js';

/**
 * Runs the `parapet` command in this very process, so its signals, output and exit code are its own.
 * @param {string[]} args
 * @returns {Promise<void>}
 */
export async function launchParapet(args) {
  await installWhenNeeded();
  await buildWhenNeeded(args[0] === 'serve' ? [SERVER, WEB_APP] : [SERVER]);
  process.argv = [process.execPath, PARAPET_BIN, ...args];
  await import(pathToFileURL(PARAPET_BIN).href);
}
