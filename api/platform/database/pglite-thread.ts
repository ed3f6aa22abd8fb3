import { once } from 'node:events';
import { Worker } from 'node:worker_threads';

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

/** One life of PGlite, from its recovery to its shutdown or its crash. */
export class PgliteThread {
  hasEnded = false;
  /** Tells the one connection that there is. */
  onEnd: ((error: Error) => void) | undefined;
  private readonly ended: Promise<Error>;
  private readonly waiting: ((reply: Uint8Array) => void)[] = [];

  private constructor(private readonly worker: Worker) {
    let cause: unknown;
    worker.on('error', (error) => (cause = error));
    worker.on('message', (reply: Uint8Array) => this.waiting.shift()?.(reply));
    this.ended = new Promise((resolve) => {
      worker.once('exit', () => {
        this.hasEnded = true;
        const error = new Error('The embedded database stopped', { cause });
        this.onEnd?.(error);
        resolve(error);
      });
    });
  }

  static async start(directory: string): Promise<PgliteThread> {
    const worker = startWorker(directory);
    const thread = new PgliteThread(worker);
    const outcome = await Promise.race([once(worker, 'message'), thread.ended]);
    if (outcome instanceof Error) throw outcome;
    return thread;
  }

  /** Never settles if the thread ends first. */
  exchange(request: Uint8Array): Promise<Uint8Array> {
    return new Promise((resolve) => {
      this.waiting.push(resolve);
      this.worker.postMessage(new Uint8Array(request));
    });
  }

  async stop(): Promise<void> {
    this.worker.postMessage(null);
    await this.ended;
  }
}
