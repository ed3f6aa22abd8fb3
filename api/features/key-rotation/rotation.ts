import { sql } from 'kysely';
import { jobActor } from '../../platform/access/actor';
import { json, type Db } from '../../platform/database/database';
import type { Secrets } from '../../platform/secrets';
import type { Services } from '../../platform/services';
import { renewSearches } from '../leak-searches/targets';
import { SEALED_COLUMNS, type SealedColumn } from './sealed-columns';

const ROWS_AT_A_TIME = 200;

export interface Tally {
  label: string;
  renewed: number;
  /** Under no key that this process has. They are left as they are. */
  unreadable: number;
}

interface Row {
  key: unknown[];
  owner: string;
  value: unknown;
}

function renewCounting(secrets: Secrets, sealed: string, context: string, tally: Tally): string {
  try {
    const renewed = secrets.seal(secrets.open(sealed, context), context);
    if (renewed !== sealed) tally.renewed += 1;
    return renewed;
  } catch {
    tally.unreadable += 1;
    return sealed;
  }
}

/** Gives the key of its last row, and nothing at the table's end. The rows are locked, so no write to one is lost. */
async function renewBatch(
  db: Db,
  secrets: Secrets,
  sealed: SealedColumn,
  after: unknown[] | undefined,
  tally: Tally,
): Promise<unknown[] | undefined> {
  const [table, column] = [sql.id(sealed.table), sql.id(sealed.column)];
  const key = sql.join(sealed.primaryKey.map((name) => sql.id(name)));
  const { rows } = await sql<Row>`
    select jsonb_build_array(${key}) as key, ${sql.id(sealed.owner)} as owner, to_jsonb(${column}) as value
    from ${table} where ${after ? sql`(${key}) > (${sql.join(after)})` : sql`true`}
    order by ${key} limit ${sealed.rowsAtATime ?? ROWS_AT_A_TIME} for no key update`.execute(db);
  for (const row of rows) {
    const before = tally.renewed;
    const context = sealed.contextOf?.(row.owner) ?? row.owner;
    const value = sealed.map(row.value, (text) => renewCounting(secrets, text, context, tally));
    if (tally.renewed === before) continue;
    await sql`update ${table}
      set ${column} = (jsonb_populate_record(null::${table}, ${json({ [sealed.column]: value })})).${column}
      where (${key}) = (${sql.join(row.key)})`.execute(db);
  }
  return rows.at(-1)?.key;
}

/**
 * Seals everything again under the current key, a short transaction at a time. Every row opens
 * before and after, so it may be stopped anywhere and run again, also while Parapet is serving.
 */
export async function* rotateKey({
  database: { owner },
  secrets,
  transact,
}: Services): AsyncGenerator<Tally> {
  for (const sealed of SEALED_COLUMNS) {
    const tally = { label: sealed.label, renewed: 0, unreadable: 0 };
    let after: unknown[] | undefined;
    do
      after = await owner
        .transaction()
        .execute((db) => renewBatch(db, secrets, sealed, after, tally));
    while (after);
    yield tally;
  }

  const tally = { label: 'Records of searches for leaks', renewed: 0, unreadable: 0 };
  const searched = await owner
    .selectFrom('leak_searches')
    .select('company_uuid')
    .distinct()
    .execute();
  for (const { company_uuid: uuid } of searched)
    tally.renewed += await transact(jobActor(uuid), (scope) => renewSearches(scope, uuid));
  yield tally;
}
