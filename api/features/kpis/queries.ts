import { sql, type RawBuilder } from 'kysely';
import { requireStaff } from '../../platform/access/actor';
import type { Scope } from '../../platform/access/scope';
import { invalid } from '../../platform/errors';
import { addDays, dayOf, now } from '../../platform/time';
import { SOURCES } from './measures';
import type { KpiQuery, Kpis } from './schemas';

const DEFAULT_DAYS = 30;

async function isDemoLogin({ db, actor }: Scope): Promise<boolean> {
  const user = await db
    .selectFrom('users')
    .select('is_demo')
    .where('uuid', '=', actor.userUuid)
    .executeTakeFirst();
  return user?.is_demo ?? false;
}

/** Archived companies count, so that archiving one does not rewrite the past. */
export async function measureKpis(scope: Scope, query: KpiQuery): Promise<Kpis> {
  requireStaff(scope.actor);
  const to = query.to ?? dayOf(now());
  const from = query.from ?? dayOf(addDays(to, 1 - DEFAULT_DAYS));
  if (from > to) throw invalid('from', 'The period must not start after it ends.');
  const [start, end] = [addDays(from, 0), addDays(to, 1)];
  const earlier = new Date(2 * Date.parse(start) - Date.parse(end)).toISOString();
  const withDemo = query.with_demo ?? (await isDemoLogin(scope));

  const data: Kpis['data'] = [];
  for (const { rows: source, measures } of SOURCES) {
    const values = sql.join(measures.map(({ value }) => sql`(${value})::float8`));
    const between = (first: string, last: string): RawBuilder<unknown> =>
      sql`(select json_build_array(${values}) from (${source}) as source
        where at >= ${first} and at < ${last}
          and (${withDemo} or company_uuid not in (select uuid from companies where is_demo)))`;
    const { rows } = await sql<Record<'present' | 'previous', (number | null)[]>>`
      select ${between(start, end)} as present, ${between(earlier, start)} as previous`.execute(
      scope.db,
    );
    data.push(
      ...measures.map(({ key, label, unit, better }, index) => {
        const figureOf = (period: 'present' | 'previous'): number | null =>
          rows[0]?.[period][index] ?? (unit === 'count' ? 0 : null);
        return {
          key,
          label,
          unit,
          better,
          value: figureOf('present'),
          previous: figureOf('previous'),
        };
      }),
    );
  }
  return { period: { from, to }, with_demo: withDemo, data };
}
