import { sql, type RawBuilder } from 'kysely';
import type { Scope } from '../../platform/access/scope';

/** What found a risk, which decides whether a free licence locks it. Empty for a person or a file. */
export type Finder = `check:${string}` | `plugin:${string}` | 'leak' | '';

/** The finders that a company's licence locks, whoever asks. */
export function locksOf(company: RawBuilder<unknown>): RawBuilder<Finder[]> {
  return sql`case when ${company} in (select uuid from companies where licence_tier = 'free')
    then (select pro_finders()) else '{}' end`;
}

export async function lockedFinders({ db }: Scope, companyUuid: string): Promise<Finder[]> {
  const { locks } = await db
    .selectFrom('companies')
    .select(
      sql<Finder[]>`case licence_tier when 'free' then pro_finders() else '{}' end`.as('locks'),
    )
    .where('uuid', '=', companyUuid)
    .executeTakeFirstOrThrow();
  return locks;
}
