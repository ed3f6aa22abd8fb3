import { EventEmitter } from 'node:events';
import type { Readable, Writable } from 'node:stream';
import { z } from 'zod';
import { OutboundFailure } from '../outbound/failure';

const MAX_MESSAGE_CHARACTERS = 32 * 1024 * 1024;

const message = z.object({
  id: z.number().optional(),
  method: z.string().optional(),
  params: z.unknown().optional(),
  result: z.unknown().optional(),
  error: z.object({ message: z.string() }).optional(),
});

/** Chromium's DevTools protocol, over the pair of pipes that no other process can reach. */
export class DevTools {
  /** Chromium's events, by method. */
  readonly events = new EventEmitter();
  private readonly waiting = new Map<number, (reply?: z.infer<typeof message>) => void>();
  private lastId = 0;
  private isClosed = false;

  constructor(
    private readonly input: Writable,
    output: Readable,
  ) {
    let unread = '';
    input.on('error', () => output.destroy());
    output.setEncoding('utf8');
    output.on('data', (chunk: string) => {
      const [first = '', ...rest] = chunk.split('\0');
      const texts = [unread + first, ...rest];
      unread = texts.pop() ?? '';
      try {
        if (unread.length > MAX_MESSAGE_CHARACTERS) throw new RangeError('Too long a message.');
        for (const text of texts) this.receive(message.parse(JSON.parse(text)));
      } catch {
        output.destroy();
      }
    });
    output.on('error', () => undefined);
    output.on('close', () => {
      this.isClosed = true;
      for (const settle of this.waiting.values()) settle();
    });
  }

  private receive(received: z.infer<typeof message>): void {
    if (received.id !== undefined) this.waiting.get(received.id)?.(received);
    else if (received.method?.includes('.')) this.events.emit(received.method, received.params);
  }

  send(method: string, params: object = {}, sessionId?: string): Promise<unknown> {
    const id = ++this.lastId;
    return new Promise((resolve, reject) => {
      const settle = (reply?: z.infer<typeof message>): void => {
        this.waiting.delete(id);
        if (reply && !reply.error) return resolve(reply.result);
        const cause = reply?.error ? `failed: ${reply.error.message}` : 'ended unexpectedly';
        return reject(new OutboundFailure('unavailable', `Chromium ${cause}.`));
      };
      if (this.isClosed) return settle();
      this.waiting.set(id, settle);
      return void this.input.write(`${JSON.stringify({ id, method, params, sessionId })}\0`);
    });
  }
}
