import { sql } from 'kysely';
import type { Logger } from 'pino';
import type { Db } from './database/database';
import { hashToken } from './tokens';

const WINDOW_MS = 60_000;
const KEYS_REMEMBERED = 20_000;
/** A process takes this share of a large limit at a time, which spares most requests the database. */
const SHARE_AT_A_TIME = 1 / 200;

export interface Usage {
  /** This request's place in its minute, from 1. */
  count: number;
  msLeft: number;
}

/** The places in one minute that this process may still hand out. */
interface Places {
  next: number;
  last: number;
  endsAt: number;
}

/**
 * Counts requests by the minute, for all processes together. No place is handed out twice, so no
 * limit is ever passed. Without the database, a process counts for itself.
 */
export class Throttles {
  private readonly held = new Map<string, Places>();
  private readonly taking = new Map<string, Promise<void>>();

  constructor(
    private readonly shared: Db | undefined,
    private readonly log: Logger,
  ) {}

  async count(key: string, limit: number): Promise<Usage> {
    for (;;) {
      const places = this.current(key);
      // Past the limit there is nothing left to share, so a flood does not reach the database.
      if (places && (places.next <= places.last || places.next > limit))
        return { count: places.next++, msLeft: Math.max(1, places.endsAt - Date.now()) };
      const taking =
        this.taking.get(key) ?? this.take(key, limit).finally(() => this.taking.delete(key));
      this.taking.set(key, taking);
      await taking;
    }
  }

  private current(key: string): Places | undefined {
    const places = this.held.get(key);
    return places && places.endsAt > Date.now() ? places : undefined;
  }

  private async take(key: string, limit: number): Promise<void> {
    const size = Math.max(1, Math.floor(limit * SHARE_AT_A_TIME));
    const places = (await this.takeShared(key, size)) ?? {
      next: 1,
      endsAt: Date.now() + WINDOW_MS,
      ...this.current(key),
      last: limit,
    };
    this.held.delete(key);
    this.held.set(key, places);
    const [oldest] = this.held.keys();
    if (oldest && this.held.size > KEYS_REMEMBERED) this.held.delete(oldest);
  }

  private async takeShared(key: string, size: number): Promise<Places | undefined> {
    if (!this.shared) return undefined;
    try {
      const { rows } = await sql<{ taken: number; ms_left: number }>`
        insert into throttles as old values (${hashToken(key)}, ${size}, now() + interval '1 minute')
        on conflict (key) do update set
          taken = excluded.taken + case when old.expires_at > now() then old.taken else 0 end,
          expires_at = case when old.expires_at > now() then old.expires_at else excluded.expires_at end
        returning taken, least(${WINDOW_MS}, ceil(extract(epoch from expires_at - now()) * 1000)) as ms_left`.execute(
        this.shared,
      );
      return rows.map(({ taken, ms_left: msLeft }) => ({
        next: taken - size + 1,
        last: taken,
        endsAt: Date.now() + msLeft,
      }))[0];
    } catch (error) {
      this.log.warn({ err: error }, 'A throttle is counted in this process alone, for a minute');
      return undefined;
    }
  }
}
