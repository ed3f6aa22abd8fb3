import { createHash } from 'node:crypto';
import type { Entry } from './format';

/** Covers the entries' names, contents and order. */
export class Checksum {
  private readonly hash = createHash('sha256');

  add({ name, bytes }: Entry): void {
    this.hash.update(`${createHash('sha256').update(bytes).digest('hex')}  ${name}\n`);
  }

  finish(): string {
    return this.hash.digest('hex');
  }
}
