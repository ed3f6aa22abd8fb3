import { setTimeout } from 'node:timers/promises';
import { sql } from 'kysely';
import type { Services } from '../../platform/services';
import { settleChanges } from './settling';
import { StreamCounts } from './stream-counts';

const LOOK_EVERY_MS = 400;

export interface Follower {
  /** Who it is for, to count their streams. */
  callerUuid: string;
  /** Null for all. */
  companies: readonly string[] | null;
  wake(): void;
  end(): void;
}

interface Marks {
  position: number;
  access: number;
}

/**
 * Tells one process's streams when there is something to read. It asks the database, so it hears of
 * every process's writes, and it does so only while somebody follows. LISTEN would need a second
 * connection, which the embedded database does not have.
 */
class Watcher {
  readonly followers = new Set<Follower>();
  private watching: Promise<void> | undefined;

  constructor(
    private readonly services: Services,
    readonly counts = new StreamCounts(services.database),
  ) {}

  add(follower: Follower): void {
    this.followers.add(follower);
    this.watching ??= this.watch();
  }

  async stop(): Promise<void> {
    for (const follower of this.followers) follower.end();
    this.followers.clear();
    await this.watching;
  }

  private async watch(): Promise<void> {
    let seen: Marks | undefined;
    // The last round only tells the other processes that none are left.
    for (let isFollowed = true; isFollowed || this.followers.size > 0;) {
      isFollowed = this.followers.size > 0;
      try {
        await this.counts.tell([...this.followers].map(({ callerUuid }) => callerUuid));
        if (isFollowed) seen = await this.look(seen);
      } catch (error) {
        this.services.log.warn({ err: error }, 'The change feed could not be read');
      }
      if (isFollowed) await setTimeout(LOOK_EVERY_MS);
    }
    this.watching = undefined;
  }

  private async look(seen: Marks | undefined): Promise<Marks | undefined> {
    const { owner } = this.services.database;
    await settleChanges(owner);
    const { rows } = await sql<Marks & { companies: string[] }>`select
      (select coalesce(max(position), 0) from changes) as position,
      (select last_value from access_changes) as access,
      array(select distinct company_uuid from changes where position > ${seen?.position ?? null}) as companies`.execute(
      owner,
    );
    const [marks] = rows;
    const changed = new Set(marks?.companies);
    for (const follower of this.followers) {
      const hasNews = follower.companies?.some((uuid) => changed.has(uuid)) ?? changed.size > 0;
      if (hasNews || marks?.access !== seen?.access) follower.wake();
    }
    return marks;
  }
}

const watchers = new WeakMap<Services, Watcher>();

export function watcherOf(services: Services): Watcher {
  const watcher = watchers.get(services) ?? new Watcher(services);
  watchers.set(services, watcher);
  return watcher;
}

/** Ends every stream, so that the server can close. Their clients resume elsewhere. */
export function stopWatching(services: Services): Promise<void> {
  return watcherOf(services).stop();
}
