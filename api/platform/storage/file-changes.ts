import type { Logger } from 'pino';
import type { Storage } from './storage';

/** Storage as one transaction sees it: a rollback takes back a `put`, and a commit does a `remove`. */
export type Files = Pick<Storage, 'put' | 'read' | 'remove'>;

export class FileChanges implements Files {
  private readonly added: string[] = [];
  private readonly removed: string[] = [];

  constructor(
    private readonly storage: Storage,
    private readonly log: Logger,
  ) {}

  put(key: string, bytes: Uint8Array): Promise<void> {
    this.added.push(key);
    return this.storage.put(key, bytes);
  }

  read(key: string): Promise<Buffer | undefined> {
    return this.storage.read(key);
  }

  remove(key: string): Promise<void> {
    this.removed.push(key);
    return Promise.resolve();
  }

  commit(): Promise<void> {
    return this.discard(this.removed);
  }

  rollBack(): Promise<void> {
    return this.discard(this.added);
  }

  /** The transaction's outcome stands whatever happens here: the daily sweep tries again. */
  private async discard(keys: readonly string[]): Promise<void> {
    for (const key of keys) {
      await this.storage
        .remove(key)
        .catch((error: unknown) => this.log.warn({ err: error, key }, 'A file was not removed'));
    }
  }
}
