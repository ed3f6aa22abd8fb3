import { sql, type Selectable } from 'kysely';
import { z } from 'zod';
import { SYSTEM } from '../../../platform/access/actor';
import type { Scope } from '../../../platform/access/scope';
import { isAnyOf } from '../../../platform/database/database';
import type { Tables } from '../../../platform/database/tables';
import type { Job } from '../../../platform/jobs';
import { addDays, now } from '../../../platform/time';
import { loadBatch, setState, settle, tidyAfter } from '../state';
import { sumOf } from '../storing/changes';

type StoredImport = Selectable<Tables['feed_imports']>;

const UNFINISHED = ['queued', 'running'];
const STOPPED =
  'The import stopped before its end. What it added is kept: load the file again to finish it.';

/** Stores the next step and forgets it in one transaction. After the last, it gives the import. */
async function advance(scope: Scope, uuid: string): Promise<StoredImport | undefined> {
  const { db } = scope;
  const stored = await db
    .selectFrom('feed_imports')
    .selectAll()
    .where('uuid', '=', uuid)
    .forUpdate()
    .executeTakeFirstOrThrow();
  if (!UNFINISHED.includes(stored.status) || stored.steps_done === stored.steps_total)
    return stored;
  const { entries } = await db
    .deleteFrom('feed_import_steps')
    .where('import_uuid', '=', uuid)
    .where('position', '=', stored.steps_done)
    .returning('entries')
    .executeTakeFirstOrThrow();
  const changes = sumOf(stored, await loadBatch(scope, stored.feed, entries));
  await db
    .updateTable('feed_imports')
    .set({ ...changes, status: 'running', steps_done: stored.steps_done + 1 })
    .where('uuid', '=', uuid)
    .execute();
  return undefined;
}

async function end(scope: Scope, uuid: string, error: string | null): Promise<void> {
  const { db } = scope;
  const ended = await db
    .updateTable('feed_imports')
    .set({ status: error ? 'failed' : 'complete', error, finished_at: now() })
    .where('uuid', '=', uuid)
    .where(isAnyOf('status', UNFINISHED))
    .returning('feed')
    .executeTakeFirst();
  if (!ended) return;
  await db.deleteFrom('feed_import_steps').where('import_uuid', '=', uuid).execute();
  await settle(scope, ended.feed);
  if (!error) await setState(scope, ended.feed, { loaded_at: now() });
  // What is stored may no longer be what the service last sent, so it is asked for all of it again.
  await sql`update feed_states set bookmark = bookmark - 'etag' where key = ${ended.feed}`.execute(
    db,
  );
}

export const feedImportJob: Job<{ uuid: string }> = {
  name: 'feed-import',
  deadlineSeconds: 3600,
  parse: (data) => z.object({ uuid: z.string() }).parse(data),
  async run({ transact, database, signal, isLastAttempt }, { uuid }) {
    try {
      let stored: StoredImport | undefined;
      while (!stored) {
        signal.throwIfAborted();
        stored = await transact(SYSTEM, (scope) => advance(scope, uuid));
      }
      await tidyAfter(database, stored);
      await transact(SYSTEM, (scope) => end(scope, uuid, null));
    } catch (error) {
      if (isLastAttempt) await transact(SYSTEM, (scope) => end(scope, uuid, STOPPED));
      throw error;
    }
  },
};

/** Ends the imports that no worker will finish: their server died while it was reading them. */
export const abandonedFeedImportsJob: Job = {
  name: 'feed-import-cleanup',
  cron: '19 * * * *',
  deadlineSeconds: 600,
  parse: () => undefined,
  run: ({ transact }) =>
    transact(SYSTEM, async (scope) => {
      const abandoned = await scope.db
        .selectFrom('feed_imports')
        .select('uuid')
        .where(isAnyOf('status', UNFINISHED))
        .where('created_at', '<', addDays(now(), -1))
        .execute();
      for (const { uuid } of abandoned) await end(scope, uuid, STOPPED);
    }),
};
