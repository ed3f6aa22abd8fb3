import { existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { DIST, PARAPET_BIN, ROOT } from './checkout.js';
import { compileServer } from './compile-server.js';
import { fingerprint } from './fingerprint.js';
import { precompress } from './precompress.js';
import { runTool, TO_STDERR } from './programs.js';
import { ScriptError } from './script.js';

/**
 * @typedef {object} Bundle
 * @property {string} name
 * @property {string[]} sources
 * @property {string} output
 * @property {() => Promise<boolean>} compile False when it failed and has printed why.
 */

const SHARED_SOURCES = ['package.json', 'package-lock.json', 'scripts/bundles.js'];

/** @returns {Promise<boolean>} */
async function compileWebApp() {
  const env = { ...process.env, NODE_ENV: 'production' };
  const code = await runTool('vite', ['build', '--logLevel', 'warn'], { env, stdio: TO_STDERR });
  if (code === 0) await precompress(join(DIST, 'web'));
  return code === 0;
}

/** @type {Bundle} */
export const SERVER = {
  name: 'server',
  sources: ['api', 'cli', 'gateway', 'scripts/compile-server.js', 'scripts/licence-notices.js'],
  output: PARAPET_BIN,
  compile: compileServer,
};

/** @type {Bundle} */
export const WEB_APP = {
  name: 'web',
  sources: ['web', 'vite.config.ts', 'relay.config.js', 'codegen/persisted-queries.ts'],
  output: join(DIST, 'web', 'index.html'),
  compile: compileWebApp,
};

/**
 * @param {Bundle[]} bundles
 * @param {{ always?: boolean }} [options]
 * @returns {Promise<void>}
 */
export async function buildWhenNeeded(bundles, { always = false } = {}) {
  for (const { name, sources, output, compile } of bundles) {
    const record = join(DIST, `${name}.fingerprint`);
    const current = fingerprint(ROOT, [...SHARED_SOURCES, ...sources]);
    const isBuilt = existsSync(output) && existsSync(record);
    if (!always && isBuilt && readFileSync(record, 'utf8') === current) continue;

    console.error(`Building the ${name} bundle…`);
    rmSync(record, { force: true });
    if (!(await compile())) {
      throw new ScriptError(`The ${name} bundle could not be built. The reason is above.`);
    }
    writeFileSync(record, current);
  }
}
