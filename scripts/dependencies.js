import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from './checkout.js';
import { runProgram, TO_STDERR } from './programs.js';
import { ScriptError } from './script.js';

/** @typedef {{ version?: string, optional?: boolean }} LockedPackage */

/**
 * @param {string} lockfile
 * @returns {Record<string, LockedPackage>}
 */
function packagesIn(lockfile) {
  try {
    /** @type {{ packages: Record<string, LockedPackage> }} */
    const { packages } = JSON.parse(readFileSync(lockfile, 'utf8'));
    return packages;
  } catch (error) {
    throw new ScriptError(`Cannot read ${lockfile}: ${String(error)}`);
  }
}

/**
 * Compares the lockfile with the record that npm keeps of what it last installed.
 * @param {string} root
 * @returns {boolean}
 */
export function isInstalled(root) {
  const record = join(root, 'node_modules', '.package-lock.json');
  if (!existsSync(record)) return false;
  const installed = packagesIn(record);
  return Object.entries(packagesIn(join(root, 'package-lock.json'))).every(([path, wanted]) => {
    if (path === '') return true;
    const found = installed[path];
    // The optional packages that are absent are the binaries for other systems.
    return found ? found.version === wanted.version : wanted.optional;
  });
}

/** @returns {Promise<void>} */
export async function installWhenNeeded() {
  if (isInstalled(ROOT)) return;
  console.error('Installing dependencies…');
  // Building needs the development tools, whatever NODE_ENV says, and the caller builds only what it
  // needs. The log level undoes `npm run -s`.
  const flags = ['--include=dev', '--ignore-scripts', '--no-audit', '--no-fund', '--loglevel=warn'];
  const args = ['ci', ...flags];
  const shell = process.platform === 'win32';
  if ((await runProgram('npm', args, { stdio: TO_STDERR, shell })) !== 0) {
    throw new ScriptError('`npm ci` could not install the dependencies. Its reason is above.');
  }
}
