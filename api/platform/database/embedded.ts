import { once } from 'node:events';
import { join } from 'node:path';
import { Worker } from 'node:worker_threads';
import type { PoolConfig } from 'pg';
import { lockDirectory } from './directory-lock';
import { PgliteSocket, type Exchange } from './pglite-socket';

export interface EmbeddedServer {
  poolConfig: PoolConfig;
  stop(): Promise<void>;
}

function startWorker(directory: string): Worker {
  const options = { workerData: directory, execArgv: [] };
  if (!import.meta.url.endsWith('.ts')) {
    return new Worker(new URL('./pglite-worker.js', import.meta.url), options);
  }
  // Run from source, the thread needs its own TypeScript loader.
  const source = JSON.stringify(new URL('./pglite-worker.ts', import.meta.url));
  const loader = `import('tsx/esm/api').then(({ tsImport }) => tsImport(${source}, ${source}))`;
  return new Worker(loader, { ...options, eval: true });
}

/** Starts PGlite on its own thread, holding the data directory's lock until it stops. */
export async function startEmbeddedServer(dataDir: string): Promise<EmbeddedServer> {
  const unlock = lockDirectory(dataDir);
  const worker = startWorker(join(dataDir, 'database'));
  try {
    await once(worker, 'message');
  } catch (error) {
    unlock();
    throw error;
  }

  // The thread has no 'error' listener on purpose: without its database the process must exit.
  const waiting: ((reply: Uint8Array) => void)[] = [];
  worker.on('message', (reply: Uint8Array) => waiting.shift()?.(reply));
  const exchange: Exchange = (request) =>
    new Promise((resolve) => {
      waiting.push(resolve);
      worker.postMessage(new Uint8Array(request));
    });

  return {
    poolConfig: {
      max: 1,
      idleTimeoutMillis: 0,
      ssl: false,
      user: 'postgres',
      stream: () => new PgliteSocket(exchange),
    },
    async stop() {
      worker.postMessage(null);
      await once(worker, 'exit');
      unlock();
    },
  };
}
