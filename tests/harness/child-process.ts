import { spawn, type ChildProcess, type SpawnOptions } from 'node:child_process';
import { EventEmitter, once } from 'node:events';

/** A real process, with what it has printed so far. */
export class Child {
  stdout = '';
  stderr = '';
  readonly ended: Promise<{ code: number | null; signal: string | null }>;
  private readonly process: ChildProcess;
  private readonly changes = new EventEmitter();
  private hasEnded = false;

  constructor(program: string, args: string[], options: SpawnOptions) {
    this.process = spawn(program, args, { ...options, stdio: ['ignore', 'pipe', 'pipe'] });
    for (const stream of ['stdout', 'stderr'] as const) {
      this.process[stream]?.setEncoding('utf8').on('data', (text) => {
        this[stream] += text;
        this.changes.emit('change');
      });
    }
    this.ended = once(this.process, 'close').then(([code, signal]) => {
      this.hasEnded = true;
      this.changes.emit('change');
      return { code, signal };
    });
  }

  get pid() {
    return this.process.pid;
  }

  /** Waits for stdout to match, and gives the pattern's first group. */
  async printed(pattern: RegExp) {
    for (;;) {
      const match = pattern.exec(this.stdout);
      if (match) return match[1] ?? match[0];
      if (this.hasEnded) {
        throw new Error(`It ended without printing ${pattern}:\n${this.stdout}${this.stderr}`);
      }
      await once(this.changes, 'change');
    }
  }

  async result() {
    const { code } = await this.ended;
    return { code, stdout: this.stdout, stderr: this.stderr };
  }

  stop(signal: NodeJS.Signals = 'SIGTERM') {
    this.process.kill(signal);
    return this.ended;
  }
}
