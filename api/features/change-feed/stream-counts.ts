import { randomUUID } from 'node:crypto';
import { sql } from 'kysely';
import { json, type Database } from '../../platform/database/database';

/** A third of the time for which the counts of a process that has died still stand. */
const RENEW_EVERY_MS = 15_000;

/** How many streams each caller has open, told to the other processes and asked of them. */
export class StreamCounts {
  private readonly processUuid = randomUUID();
  private told = { text: '{}', at: 0 };

  constructor(private readonly database: Database) {}

  async tell(callerUuids: readonly string[]): Promise<void> {
    if (this.database.isEmbedded) return;
    const counts: Record<string, number> = {};
    for (const uuid of callerUuids) counts[uuid] = (counts[uuid] ?? 0) + 1;
    const told = { text: JSON.stringify(counts), at: Date.now() };
    if (told.text === this.told.text && told.at - this.told.at < RENEW_EVERY_MS) return;
    await sql`insert into stream_counts values (${this.processUuid}, ${json(counts)}, now() + interval '45 seconds')
      on conflict (process_uuid) do update set by_caller = excluded.by_caller, expires_at = excluded.expires_at`.execute(
      this.database.owner,
    );
    this.told = told;
  }

  async elsewhere(callerUuid: string): Promise<number> {
    if (this.database.isEmbedded) return 0;
    const { rows } = await sql<{ streams: number | null }>`
      select sum((by_caller ->> ${callerUuid}::text)::integer) as streams from stream_counts
      where process_uuid <> ${this.processUuid} and expires_at > now()`.execute(
      this.database.owner,
    );
    return rows[0]?.streams ?? 0;
  }
}
