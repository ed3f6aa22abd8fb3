import { sql } from 'kysely';
import type { Scope } from '../../platform/access/scope';

/** For a row of `companies`: stored intelligence is matched to it. That sends nothing, so the demo is too. */
export const IS_WATCHED = sql<boolean>`archived_at is null and is_active
  and coalesce(licence_expires_at > now(), true) and (terms_accepted or terms_disabled)`;

export async function watchedCompanies({ db }: Scope): Promise<string[]> {
  const rows = await db
    .selectFrom('companies')
    .select('uuid')
    .where(IS_WATCHED)
    .orderBy('uuid')
    .execute();
  return rows.map(({ uuid }) => uuid);
}
