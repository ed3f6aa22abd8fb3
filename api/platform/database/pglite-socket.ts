import { Duplex } from 'node:stream';
import type { PgliteThread } from './pglite-thread';

const AUTHENTICATED_AND_READY = Buffer.from('520000000800000000' + '5a0000000549', 'hex');
const RESET = Buffer.from('Q\0\0\0\x1drollback; deallocate all\0', 'latin1');
const TERMINATE = 'X'.charCodeAt(0);

/** Stands in for the TCP socket of a node-postgres client, and talks to PGlite instead. */
export class PgliteSocket extends Duplex {
  private thread: PgliteThread | undefined;

  constructor(private readonly running: () => Promise<PgliteThread>) {
    super();
  }

  connect(): this {
    process.nextTick(() => this.emit('connect'));
    return this;
  }

  setNoDelay(): void {}
  ref(): void {}
  unref(): void {}
  override _read(): void {}

  // node-postgres corks the messages of one query, so each call holds whole messages.
  override _writev(chunks: { chunk: Buffer }[], done: (error?: Error) => void): void {
    this.answer(Buffer.concat(chunks.map(({ chunk }) => chunk))).then(() => done(), done);
  }

  private async answer(request: Buffer): Promise<void> {
    if (!this.thread) {
      this.thread = await this.running();
      this.thread.onEnd = (error): void => void this.destroy(error);
      // There is one backend: a dropped client left its transaction and its statements there.
      await this.thread.exchange(RESET);
      this.push(AUTHENTICATED_AND_READY);
    } else if (request[0] === TERMINATE) {
      this.push(null);
    } else {
      this.push(await this.thread.exchange(request));
    }
  }
}
