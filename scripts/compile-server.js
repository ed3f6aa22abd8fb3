import { readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { DIST, ROOT } from './checkout.js';
import { licenceNotices } from './licence-notices.js';

/** Libraries written as CommonJS still `require` Node's own modules. */
const REQUIRE = `import { createRequire as requireFrom } from 'node:module';
const require = requireFrom(import.meta.url);`;

/**
 * Libraries are compiled in, so an installed Parapet runs the versions that were tested: npm applies
 * neither our lockfile nor our overrides to it. The package's `dependencies` are those that cannot
 * be, as they load binaries or files of their own.
 * @returns {Promise<boolean>}
 */
export async function compileServer() {
  const esbuild = await import('esbuild');
  /** @type {{ dependencies: Record<string, string> }} */
  const { dependencies } = JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8'));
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
    external: Object.keys(dependencies),
    banner: { js: REQUIRE },
    // Errors and logs name classes, which would otherwise be renamed where two share a name.
    keepNames: true,
    legalComments: 'none',
    platform: 'node',
    format: 'esm',
    target: 'node20',
    metafile: true,
  });
  const result = await building.catch(() => undefined);
  if (!result) return false;

  const { inputs, outputs } = result.metafile;
  writeFileSync(join(DIST, 'licences.md'), licenceNotices(ROOT, Object.keys(inputs)));
  const written = Object.keys(outputs).map((path) => basename(path));
  for (const name of readdirSync(DIST)) {
    if (name.endsWith('.js') && !written.includes(name)) rmSync(join(DIST, name));
  }
  return true;
}
