import { sql } from 'kysely';
import type { Job } from '../jobs';
import type { Database } from './database';

/** After a large write, so that the planner and the search index are not working blind. */
export async function refreshStatistics(database: Database): Promise<void> {
  await sql`vacuum (analyze) risks, risk_details, risk_rollups, risk_days, assets, asset_links, events`.execute(
    database.owner,
  );
}

/** PGlite runs no autovacuum and no checkpointer. */
export const vacuumJob: Job = {
  name: 'database-vacuum',
  cron: '41 * * * *',
  deadlineSeconds: 1800,
  parse: () => undefined,
  async run({ database }) {
    if (!database.isEmbedded) return;
    await sql`vacuum (analyze)`.execute(database.owner);
    await sql`checkpoint`.execute(database.owner);
  },
};
