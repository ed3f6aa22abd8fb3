import { sql } from 'kysely';
import type { Db } from '../platform/database/database';
import { IS_OUR_RELATION, isOurs } from './catalogue';

/** Drops whatever the migrations made. The schema and its extensions may be somebody else's, and stay. */
export async function dropEverything(db: Db): Promise<void> {
  const { rows } = await sql<{ statement: string }>`
    select format('drop %s if exists %s cascade',
      case relkind when 'v' then 'view' when 'm' then 'materialized view'
        when 'S' then 'sequence' else 'table' end, pg_class.oid::regclass) as statement
    from pg_class where ${IS_OUR_RELATION} and relkind in ('r', 'p', 'v', 'm', 'S')
      and not exists (select from pg_depend where objid = pg_class.oid and deptype = 'i' and relkind = 'S')
    union all
    select format('drop routine if exists %s cascade', pg_proc.oid::regprocedure)
    from pg_proc where ${isOurs('pg_proc.oid', 'pronamespace')}
    union all
    select format('drop type if exists %s cascade', pg_type.oid::regtype)
    from pg_type left join pg_class on pg_class.oid = typrelid
    where ${isOurs('pg_type.oid', 'typnamespace')} and (typtype in ('d', 'e') or relkind = 'c')`.execute(
    db,
  );
  for (const { statement } of rows) await sql.raw(statement).execute(db);
}

interface Obstacle {
  lift: string;
  putBack: string;
}

/**
 * Runs `load` with no foreign key, trigger or secondary index in its way, by means that a table's
 * owner has. Putting the foreign keys back checks every row, whatever cycles they make.
 */
export async function withBareTables(
  db: Db,
  signal: AbortSignal,
  load: () => Promise<void>,
): Promise<void> {
  // In the order that they were made, which is the order in which deletes cascade.
  const { rows: keys } = await sql<Obstacle>`
    select format('alter table %s drop constraint %I', conrelid::regclass, conname) as lift,
      format('alter table %s add constraint %I %s', conrelid::regclass, conname,
        pg_get_constraintdef(pg_constraint.oid)) as "putBack"
    from pg_constraint join pg_class on pg_class.oid = conrelid
    where ${IS_OUR_RELATION} and contype = 'f' and conparentid = 0
    order by pg_constraint.oid`.execute(db);
  const { rows: indexes } = await sql<Obstacle>`
    select format('drop index %s', indexrelid::regclass) as lift, pg_get_indexdef(indexrelid) as "putBack"
    from pg_index join pg_class on pg_class.oid = indrelid
    where ${IS_OUR_RELATION} and relkind = 'r' and not relispartition
      and not indisunique and not indisexclusion
    order by indexrelid`.execute(db);
  const { rows: triggers } = await sql<Obstacle>`
    select format('alter table %s disable trigger %I', tgrelid::regclass, tgname) as lift,
      format('alter table %s enable trigger %I', tgrelid::regclass, tgname) as "putBack"
    from pg_trigger join pg_class on pg_class.oid = tgrelid
    where ${IS_OUR_RELATION} and not tgisinternal and tgenabled = 'O'`.execute(db);

  const obstacles = [...indexes, ...keys, ...triggers];
  for (const { lift } of obstacles) await sql.raw(lift).execute(db);
  await load();
  for (const { putBack } of obstacles) {
    signal.throwIfAborted();
    await sql.raw(putBack).execute(db);
  }
}
