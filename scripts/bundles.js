import { existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { DIST, PARAPET_BIN, ROOT } from './checkout.js';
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
async function compileServer() {
  const esbuild = await import('esbuild');
  const building = esbuild.build({
    absWorkingDir: ROOT,
    // The code finds the schema, the web app and the worker from its own address, so every chunk
    // has to lie directly in dist/.
    entryPoints: {
      parapet: 'cli/parapet.ts',
      'pglite-worker': 'api/platform/database/pglite-worker.ts',
      'workbook-process': 'api/platform/spreadsheets/workbook-process.ts',
    },
    outdir: DIST,
    bundle: true,
    // A command loads only its own chunk: `inspect` does not pay for the server.
    splitting: true,
    packages: 'external',
    platform: 'node',
    format: 'esm',
    target: 'node20',
    metafile: true,
  });
  const result = await building.catch(() => undefined);
  if (!result) return false;

  const written = Object.keys(result.metafile.outputs).map((path) => basename(path));
  for (const name of readdirSync(DIST)) {
    if (name.endsWith('.js') && !written.includes(name)) rmSync(join(DIST, name));
  }
  return true;
}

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
  sources: ['api', 'cli', 'gateway'],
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
