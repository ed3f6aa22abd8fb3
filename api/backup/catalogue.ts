import { sql, type RawBuilder } from 'kysely';
import type { Db } from '../platform/database/database';
import type { Manifest } from './format';

// Everything is read from PostgreSQL's catalogue, so a new table is in a backup without being listed.

export interface Table {
  /** With its schema, unless that is the usual one. */
  name: string;
  /** Without the generated ones. */
  columns: { name: string; type: string }[];
}

/** For a row of a catalogue: it is in our schema, and no extension made it. */
export function isOurs(id: string, schema: string): RawBuilder<boolean> {
  return sql`${sql.ref(schema)} = 'public'::regnamespace and not exists (select from pg_depend
    where objid = ${sql.ref(id)} and deptype = 'e')`;
}

export const IS_OUR_RELATION = isOurs('pg_class.oid', 'relnamespace');

async function describe(db: Db, which: RawBuilder<boolean>): Promise<Table[]> {
  const { rows } = await sql<Table>`
    select relname::text as name,
      json_agg(json_build_object('name', attname, 'type', format_type(atttypid, atttypmod))
        order by attnum) as columns
    from pg_class join pg_attribute on attrelid = pg_class.oid
    where ${which} and attnum > 0 and not attisdropped and attgenerated = ''
    group by relname order by relname`.execute(db);
  return rows;
}

/** The migrator's tables are left out: the manifest lists the migrations. */
export function listTables(db: Db): Promise<Table[]> {
  return describe(
    db,
    sql`${IS_OUR_RELATION} and relkind in ('r', 'p') and not relispartition
      and not starts_with(relname, 'kysely_migration')`,
  );
}

export async function describeTable(db: Db, name: string): Promise<Table> {
  const [table] = await describe(db, sql`pg_class.oid = ${name}::regclass`);
  return { name, columns: table?.columns ?? [] };
}

export async function listSequences(db: Db): Promise<string[]> {
  const { rows } = await sql<{ name: string }>`select relname::text as name from pg_class
    where ${IS_OUR_RELATION} and relkind = 'S' order by relname`.execute(db);
  return rows.map(({ name }) => name);
}

/** Sequences ignore snapshots, so these are at or beyond every value in the rows. */
export async function readSequences(db: Db): Promise<Manifest['sequences']> {
  const sequences: Manifest['sequences'] = [];
  for (const name of await listSequences(db)) {
    const { rows } = await sql<Manifest['sequences'][number]>`select ${name}::text as name,
      last_value::text as value, is_called from ${sql.id(name)}`.execute(db);
    sequences.push(...rows);
  }
  return sequences;
}

/** Only those that the migrations have made. */
export async function setSequences(db: Db, sequences: Manifest['sequences']): Promise<void> {
  const known = await listSequences(db);
  for (const { name, value, is_called: isCalled } of sequences) {
    if (known.includes(name))
      await sql`select setval(quote_ident(${name}), ${value}::bigint, ${isCalled})`.execute(db);
  }
}
