import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from './checkout.js';

/** A problem that the user can mend, reported without a stack trace. */
export class ScriptError extends Error {}

/**
 * @param {string} version
 * @param {string} range `engines.node`, in the form ">=20.19"
 * @returns {void}
 */
export function requireNode(version, range) {
  const oldest = range.replace('>=', '');
  if (version.localeCompare(oldest, 'en', { numeric: true }) >= 0) return;
  throw new ScriptError(
    `Parapet needs Node.js ${oldest} or later, and this is ${version}. ` +
      'Install a newer one from https://nodejs.org and run the command again.',
  );
}

/**
 * npm hands a signal to the shell that it runs a script in, and Debian's shell dies of it without
 * passing it on. So the loss of that shell counts as the signal.
 * @returns {void}
 */
function stopWithNpm() {
  if (!process.env.npm_lifecycle_event) return;
  const shell = process.ppid;
  const watch = setInterval(() => {
    if (process.ppid === shell) return;
    clearInterval(watch);
    process.kill(process.pid, 'SIGTERM');
  }, 100);
  watch.unref();
}

/**
 * The body of an npm script. What it returns, if anything, is the exit code.
 * @param {() => Promise<number | void>} body
 * @returns {Promise<void>}
 */
export async function runScript(body) {
  try {
    /** @type {{ engines: { node: string } }} */
    const manifest = JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8'));
    requireNode(process.versions.node, manifest.engines.node);
    stopWithNpm();
    const code = await body();
    if (typeof code === 'number') process.exitCode = code;
  } catch (error) {
    console.error(error instanceof ScriptError ? error.message : error);
    process.exitCode = 1;
  }
}
