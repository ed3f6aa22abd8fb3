import { sql } from 'kysely';
import type { Db } from '../../platform/database/database';
import type { Job, JobContext } from '../../platform/jobs';
import { storedSettings } from '../../platform/settings/stored';
import { addDays, now } from '../../platform/time';
import { COUNTER_RULES, RULES, type Rule } from './rules';

/** Few enough to hold no lock, and not the embedded database's one connection, for long. */
const ROWS_AT_A_TIME = 2000;

async function deleteSome(db: Db, { table, since, unless }: Rule, before: string): Promise<number> {
  const { numAffectedRows } = await sql`delete from ${sql.id(table)} where ctid = any(array(
    select ctid from ${sql.id(table)} as t
    where ${typeof since === 'string' ? sql.id(since) : since} < ${before} and not (${unless ?? sql`false`})
    limit ${ROWS_AT_A_TIME} for update skip locked))`.execute(db);
  return Number(numAffectedRows);
}

async function apply(
  { database: { owner }, signal, log }: JobContext,
  rules: readonly Rule[],
): Promise<void> {
  const settings = await storedSettings(owner);
  for (const rule of rules) {
    const before = addDays(
      now(),
      -(typeof rule.days === 'number' ? rule.days : settings[rule.days]),
    );
    let [rows, last] = [0, ROWS_AT_A_TIME];
    while (last === ROWS_AT_A_TIME) {
      signal.throwIfAborted();
      last = await deleteSome(owner, rule, before);
      rows += last;
    }
    if (rows > 0) log.info({ table: rule.table, rows }, 'Old rows were deleted');
  }
}

export const retentionJob: Job = {
  name: 'retention',
  cron: '53 3 * * *',
  deadlineSeconds: 3600,
  parse: () => undefined,
  run: (context) => apply(context, RULES),
};

export const counterCleanupJob: Job = {
  name: 'counter-cleanup',
  cron: '3-59/10 * * * *',
  deadlineSeconds: 300,
  parse: () => undefined,
  run: (context) => apply(context, COUNTER_RULES),
};
