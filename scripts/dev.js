import { once } from 'node:events';
import { isIPv6 } from 'node:net';
import { join, relative, sep } from 'node:path';
import { ROOT } from './checkout.js';
import { installWhenNeeded } from './dependencies.js';
import { DevServer } from './dev-server.js';
import { stepQueue, stepsAfterChange } from './dev-steps.js';
import { freePort } from './free-port.js';
import { runTool } from './programs.js';
import { runScript, ScriptError } from './script.js';

const SERVER_PATHS = '^/(v1|sanctum|graphql|healthz|readyz|meta\\.json)([/?]|$)';

/** @returns {Promise<{ host: string, port: number, url: string }>} */
async function publicAddress() {
  const host = process.env.HOST || '127.0.0.1';
  const given = process.env.PORT || '4000';
  if (!/^\d+$/.test(given) || Number(given) > 65535) {
    throw new ScriptError('Invalid setting: PORT must be a port number.');
  }
  const port = Number(given) || (await freePort());
  const reachable = { '0.0.0.0': '127.0.0.1', '::': '::1' }[host] ?? host;
  const url = `http://${isIPv6(reachable) ? `[${reachable}]` : reachable}:${port}`;
  return { host, port, url: process.env.PUBLIC_URL || url };
}

/**
 * Lends Vite's file watcher to the other tiers.
 * @param {(path: string) => void} onChange
 * @returns {import('vite').Plugin}
 */
function watchAllTiers(onChange) {
  return {
    name: 'watch-all-tiers',
    configureServer({ watcher }) {
      watcher.add(['api', 'cli', 'gateway'].map((tier) => join(ROOT, tier)));
      watcher.on('all', (_event, path) => onChange(relative(ROOT, path).replaceAll(sep, '/')));
    },
  };
}

await runScript(async () => {
  await installWhenNeeded();
  const { host, port, url } = await publicAddress();
  const serverPort = await freePort();
  const server = new DevServer(process.argv.slice(2), {
    ...process.env,
    HOST: '127.0.0.1',
    PORT: String(serverPort),
    PUBLIC_URL: url,
  });
  const run = stepQueue({
    restart: () => server.restart(),
    generate: () => runTool('tsx', ['codegen/write.ts']),
    relay: () => runTool('relay-compiler', ['--noWatchman', '--output', 'quiet-with-errors']),
  });

  const { createServer } = await import('vite');
  // With the caller's address passed on, the server can keep /v1/dev/login to this machine.
  const proxy = { [SERVER_PATHS]: { target: `http://127.0.0.1:${serverPort}`, xfwd: true } };
  const vite = await createServer({
    configFile: join(ROOT, 'vite.config.ts'),
    clearScreen: false,
    plugins: [watchAllTiers((path) => run(stepsAfterChange(path)))],
    server: { host, port, strictPort: true, proxy },
  });
  try {
    await vite.listen().catch((error) => {
      throw new ScriptError(`Cannot listen on ${host} port ${port} (${error}). Set HOST or PORT.`);
    });
    run(['generate', 'restart', 'relay']);
    await Promise.race([once(process, 'SIGINT'), once(process, 'SIGTERM')]);
  } finally {
    // Under npm a signal can arrive twice, and the second must not cut the shutdown short.
    process.on('SIGINT', () => undefined).on('SIGTERM', () => undefined);
    await server.close();
    await vite.close();
  }
});
