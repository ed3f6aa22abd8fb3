import { sql, type RawBuilder } from 'kysely';
import type { Db } from '../../../platform/database/database';
import type { Tables } from '../../../platform/database/tables';
import type { Tally } from './schemas';

const PERIODS = { month: 12, day: 30 };
const RANKED = 8;

/** Figures about the real rows of one table, or about its invented ones. */
export class Counting {
  private readonly rows: RawBuilder<unknown>;

  constructor(
    private readonly db: Db,
    table: keyof Tables,
    private readonly isDemo: boolean,
    condition = 'true',
  ) {
    this.rows = sql`(select * from ${sql.id(table)} where is_demo = ${isDemo} and ${sql.raw(condition)}) as counted`;
  }

  /** `time` is the expression that dates a row. */
  async totals(time: string): Promise<{ total: number; recent: number; is_demo: boolean }> {
    const { rows } = await sql<{ total: number; recent: number }>`select
      (select count(*) from ${this.rows}) as total,
      (select count(*) from ${this.rows} where ${sql.raw(time)} > now() - interval '30 days') as recent`.execute(
      this.db,
    );
    return { total: 0, recent: 0, ...rows[0], is_demo: this.isDemo };
  }

  /** It ends at the newest row, so that a file loaded long after it was made still has a chart. */
  async series(time: string, unit: keyof typeof PERIODS): Promise<Tally[]> {
    const [at, step] = [sql.raw(time), sql.raw(`interval '1 ${unit}'`)];
    const periodOf = (value: RawBuilder<unknown>): RawBuilder<unknown> =>
      sql`date_trunc(${sql.lit(unit)}, ${value} at time zone 'UTC')`;
    const { rows } = await sql<Tally>`
      with periods as (
        select newest - ago * ${step} as period from generate_series(0, ${PERIODS[unit] - 1}::int) as ago,
          (select ${periodOf(sql`max(${at})`)} as newest from ${this.rows}
            where ${at} > 'epoch' and ${at} <= now()) as latest
        where newest is not null),
      counts as (
        select ${periodOf(at)} as period, count(*) from ${this.rows}
        where ${at} >= (select min(period) at time zone 'UTC' from periods) group by 1)
      select to_char(period, 'YYYY-MM-DD') as label, coalesce(count, 0) as count, null as uuid
      from periods left join counts using (period) order by period`.execute(this.db);
    return rows;
  }

  /** The commonest values of an expression, which may give several for a row. */
  async commonest(value: string): Promise<Tally[]> {
    const { rows } = await sql<Tally>`select label, count(*), null as uuid
      from (select ${sql.raw(value)} as label from ${this.rows}) as labelled
      where label <> '' group by label order by count(*) desc, label limit ${RANKED}`.execute(
      this.db,
    );
    return rows;
  }

  /** The named rows with the most of something. */
  async leaders(column: string): Promise<Tally[]> {
    const { rows } =
      await sql<Tally>`select name as label, ${sql.id(column)} as count, uuid from ${this.rows}
      where ${sql.id(column)} > 0 order by 2 desc, 1 limit ${RANKED}`.execute(this.db);
    return rows;
  }
}
