import { sql, type RawBuilder } from 'kysely';
import { lockKey, type Db } from '../../platform/database/database';
import type { Tally } from './tables';

export type OverallTally = Omit<Tally, 'company_uuid' | 'exploited' | 'found_by'>;

const CELL = sql`name, status, severity, kind, risk_type_uuid, check_type`;

/** The rollups of every company that is not archived, summed. They do not know their newest risk. */
export function overallTallies(condition: RawBuilder<boolean>): RawBuilder<OverallTally> {
  return sql`(select ${CELL}, sum(risk_count)::integer as risk_count, null::timestamptz as latest_risk_at
    from (
      select ${CELL}, risk_count from overall_rollups
      union all select ${CELL}, -risk_count from risk_rollups
      where company_uuid = any(array(select uuid from companies where archived_at is not null))
    ) as cells where ${condition} group by ${CELL} having sum(risk_count) > 0)`;
}

/** Leaves one row a cell, and none for an empty one. It needs a transaction of the owner's. */
export async function foldOverallRollups(db: Db): Promise<void> {
  await lockKey(db, 'overall rollups');
  await sql`with folded as (
      delete from overall_rollups
      where name in (select name from overall_rollups group by ${CELL} having count(*) > 1)
      returning *
    )
    insert into overall_rollups select ${CELL}, sum(risk_count) from folded
    group by ${CELL} having sum(risk_count) <> 0`.execute(db);
}
