import { sql } from 'kysely';
import type { Db } from '../../platform/database/database';

/** More than the feed can number, so the clock gives a position that no cursor has reached. */
const POSITIONS_A_SECOND = 100_000;

/** After a restore, moves the feed past every position that it may have given since the backup. */
export async function skipLostPositions(owner: Db): Promise<void> {
  await sql`with ends as (
      select last_value as kept, greatest(last_value,
        (extract(epoch from clock_timestamp()) * ${POSITIONS_A_SECOND}::integer)::bigint) + 1 as skipped
      from change_positions)
    insert into lost_positions
    select int8range(kept, setval('change_positions', skipped), '(]') from ends`.execute(owner);
}
