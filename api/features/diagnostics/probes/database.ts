import { randomUUID } from 'node:crypto';
import { sql } from 'kysely';
import { SYSTEM } from '../../../platform/access/actor';
import { codeOf } from '../../../platform/error-codes';
import { now } from '../../../platform/time';
import { passed, type Probe } from '../verdict';

const REMEDIES: Record<string, string> = {
  '25006':
    'The database is read-only. Point DATABASE_URL at the primary server, or turn off default_transaction_read_only.',
  '53100': "The database's disk is full. Free some space on it.",
  '53300': 'The server has no free connection. Raise max_connections, or run fewer processes.',
  '55P03': 'Another session holds a lock. Find it in pg_stat_activity, and end it.',
};

export const databaseProbe: Probe = {
  name: 'Database',
  method: 'Writes a row, reads it and deletes it.',
  async run({ transact, database }) {
    const key = randomUUID();
    const { rows } = await transact(SYSTEM, async ({ db }) => {
      await sql`set local lock_timeout = '5s'`.execute(db);
      const row = { ...passed(''), key, duration_ms: 0, tried_at: now() };
      await db.insertInto('diagnoses').values(row).execute();
      await db
        .selectFrom('diagnoses')
        .select('key')
        .where('key', '=', key)
        .executeTakeFirstOrThrow();
      await db.deleteFrom('diagnoses').where('key', '=', key).execute();
      return sql<{ about: string }>`select split_part(current_setting('server_version'), ' ', 1)
        || ', ' || pg_size_pretty(pg_database_size(current_database())) as about`.execute(db);
    });
    const kind = database.isEmbedded ? 'Embedded PostgreSQL' : 'PostgreSQL';
    return passed(`${kind} ${rows[0]?.about}. A row was written, read and deleted.`);
  },
  remedyFor: (error) =>
    REMEDIES[codeOf(error)] ??
    'Check that the server in DATABASE_URL is running and has free disk space, and read its log.',
};
