import type { Scope } from '../../platform/access/scope';
import type { SourceKey } from '../../platform/settings/sources';
import { now } from '../../platform/time';

export async function enabledSources({ db }: Scope): Promise<Set<SourceKey>> {
  const rows = await db.selectFrom('sources').select('key').where('enabled', '=', true).execute();
  return new Set(rows.map(({ key }) => key));
}

/** Keeps a source's status. `failure` is null when it answered as it should. For `SYSTEM` only. */
export async function noteOutcome(
  { db }: Scope,
  key: SourceKey,
  failure: string | null,
): Promise<void> {
  const at = now();
  await db
    .updateTable('sources')
    .set({
      last_checked_at: at,
      last_error: failure,
      ...(failure === null && { last_succeeded_at: at }),
    })
    .where('key', '=', key)
    .execute();
}
