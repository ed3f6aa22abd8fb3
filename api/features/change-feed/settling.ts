import { sql } from 'kysely';
import type { Db } from '../../platform/database/database';
import { PREPARED } from '../../platform/database/prepared';

const AT_A_TIME = 5000;

/** Gives every committed change its position in the feed, in short transactions of its own. */
export async function settleChanges(owner: Db): Promise<void> {
  for (;;) {
    const { rows } = await sql<{
      count: number;
    }>`select settle_changes(${AT_A_TIME}) as count ${PREPARED}`.execute(owner);
    if ((rows[0]?.count ?? 0) < AT_A_TIME) return;
  }
}
