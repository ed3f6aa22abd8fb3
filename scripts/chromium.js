import { existsSync } from 'node:fs';
import { findChromium, findOnPath, OFFLINE_BROWSER_ARGS } from './find-chromium.js';
import { runProgram, runTool, TO_STDERR } from './programs.js';
import { ScriptError } from './script.js';

const CURE = `Install it with one of these commands, then run the tests again:
  sudo apt-get install chromium
  npx playwright install --with-deps chromium
Or set CHROMIUM_PATH to a Chromium or Chrome that you have.`;

/** @returns {Promise<string | undefined>} */
async function findAnyChromium() {
  const { chromium } = await import('@playwright/test');
  const downloaded = chromium.executablePath();
  return findChromium(process.env) ?? (existsSync(downloaded) ? downloaded : undefined);
}

/** @returns {Promise<void>} */
async function installDebianPackage() {
  if (process.getuid?.() !== 0 || !findOnPath(['apt-get'], process.env)) return;
  console.error("Installing Debian's chromium package…");
  const options = { stdio: TO_STDERR, env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' } };
  await runProgram('apt-get', ['update', '-qq'], options);
  await runProgram('apt-get', ['install', '-qq', '--no-install-recommends', 'chromium'], options);
}

/** @returns {Promise<void>} */
async function downloadWithPlaywright() {
  console.error("Downloading Playwright's Chromium…");
  await runTool('@playwright/test', ['install', '--no-shell', 'chromium'], { stdio: TO_STDERR });
}

/**
 * A browser that lacks a system library should stop the run now, not after the other suites.
 * @param {string} executablePath
 * @returns {Promise<void>}
 */
async function requireStart(executablePath) {
  const { chromium } = await import('@playwright/test');
  try {
    const browser = await chromium.launch({ executablePath, args: OFFLINE_BROWSER_ARGS });
    await browser.close();
  } catch (error) {
    throw new ScriptError(`${String(error)}\n\n${executablePath} does not start. ${CURE}`);
  }
}

/**
 * The path of a Chromium that starts, installed now if there was none.
 * @returns {Promise<string>}
 */
export async function provideChromium() {
  let found = await findAnyChromium();
  for (const install of [installDebianPackage, downloadWithPlaywright]) {
    if (found) break;
    await install();
    found = await findAnyChromium();
  }
  if (!found) throw new ScriptError(`The browser tests need Chromium, and none was found. ${CURE}`);
  await requireStart(found);
  return found;
}
