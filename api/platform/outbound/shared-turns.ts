import { sql } from 'kysely';
import type { Logger } from 'pino';
import type { Db } from '../database/database';
import { LONGEST_WAIT_MS, type SharedTurns } from './pacing';

const inMs = (ms: number): ReturnType<typeof sql> => sql`${ms}::float8 * interval '1 millisecond'`;

/** Keeps all processes together within an outside service's limit. */
export function sharedTurns(db: Db, log: Logger): SharedTurns {
  const doWithout = (error: unknown): undefined =>
    void log.warn({ err: error }, 'A source is paced by this process alone');
  return {
    take: (host, spacingMs) =>
      sql<{ waitMs: number; heldMs: number }>`
        insert into paces as old values (${host}, now() + ${inMs(spacingMs)}, now())
        on conflict (host) do update set next_turn = case
          when old.held_until > now() + ${inMs(LONGEST_WAIT_MS)} then old.next_turn
          else greatest(old.next_turn, old.held_until, now()) + ${inMs(spacingMs)} end
        returning extract(epoch from next_turn - ${inMs(spacingMs)} - now()) * 1000 as "waitMs",
          extract(epoch from held_until - now()) * 1000 as "heldMs"`
        .execute(db)
        .then(({ rows }) => rows[0], doWithout),
    async hold(host, ms) {
      await sql`update paces set held_until = now() + ${inMs(ms)} where host = ${host}`
        .execute(db)
        .catch(doWithout);
    },
  };
}
