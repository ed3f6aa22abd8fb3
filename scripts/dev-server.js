import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { ROOT } from './checkout.js';

/** The server, run from source in a process that can be replaced. */
export class DevServer {
  /** @type {import('node:child_process').ChildProcess | undefined} */
  #running;
  #isClosed = false;
  #args;
  #env;

  /**
   * @param {string[]} args
   * @param {NodeJS.ProcessEnv} env
   */
  constructor(args, env) {
    this.#args = ['--import', 'tsx', 'cli/dev.ts', ...args];
    this.#env = env;
  }

  /** @returns {Promise<void>} */
  async restart() {
    // The old process has to release the embedded database first.
    await this.#stop();
    if (this.#isClosed) return;
    const child = spawn(process.execPath, this.#args, {
      cwd: ROOT,
      env: this.#env,
      stdio: ['ignore', 'inherit', 'inherit'],
    });
    child.once('exit', (code) => {
      this.#running = undefined;
      if (code) console.error('The server stopped. It starts again when its source changes.');
    });
    this.#running = child;
  }

  /** @returns {Promise<void>} */
  close() {
    this.#isClosed = true;
    return this.#stop();
  }

  /** @returns {Promise<void>} */
  async #stop() {
    const child = this.#running;
    if (!child) return;
    child.kill();
    await once(child, 'exit');
  }
}
