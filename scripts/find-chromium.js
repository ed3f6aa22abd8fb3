import { accessSync, constants, statSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { ScriptError } from './script.js';

const COMMANDS = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable'];
const USUAL_PLACES = [
  '/usr/bin/chromium',
  '/usr/bin/chromium-browser',
  '/snap/bin/chromium',
  '/opt/google/chrome/chrome',
  '/Applications/Chromium.app/Contents/MacOS/Chromium',
  '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
  'C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe',
];

/**
 * @param {string} path
 * @returns {boolean}
 */
function isProgram(path) {
  try {
    accessSync(path, constants.X_OK);
    return statSync(path).isFile();
  } catch {
    return false;
  }
}

/**
 * @param {string[]} commands
 * @param {NodeJS.ProcessEnv} env
 * @returns {string | undefined}
 */
export function findOnPath(commands, env) {
  const folders = (env.PATH ?? '').split(delimiter).filter(Boolean);
  return commands.flatMap((name) => folders.map((folder) => join(folder, name))).find(isProgram);
}

/**
 * The browser that the system has. Playwright knows where its own download lies.
 * @param {NodeJS.ProcessEnv} env
 * @returns {string | undefined}
 */
export function findChromium(env) {
  const chosen = env.CHROMIUM_PATH;
  if (!chosen) return findOnPath(COMMANDS, env) ?? USUAL_PLACES.find(isProgram);
  if (isProgram(chosen)) return chosen;
  throw new ScriptError(`CHROMIUM_PATH is ${chosen}, which is not a program. Correct or unset it.`);
}

/**
 * Debian's build without a window, where it lies beside the browser. It does the same work for less.
 * @param {string | undefined} browser
 * @returns {string | undefined}
 */
export function headlessShellOf(browser) {
  const shell = `${browser ?? ''}-headless-shell`;
  return isProgram(shell) ? shell : browser;
}

/** The browser under test reaches loopback and nothing else. */
export const OFFLINE_BROWSER_ARGS = [
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-quic',
  '--disable-sync',
  '--no-first-run',
  '--no-proxy-server',
  '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost, EXCLUDE ::1',
];
