import { sql } from 'kysely';
import type { FeedEntry } from '../../../feeds/entries';
import type { Feed } from '../../../feeds/read-feed';
import type { Scope } from '../../../platform/access/scope';
import { audit } from '../../../platform/audit';
import { json } from '../../../platform/database/database';
import { found } from '../../../platform/errors';
import type { InScope } from '../../../platform/http/route';
import { now } from '../../../platform/time';
import type { ScanImport } from '../../imports/schemas';
import { Reading } from '../storing/batches';
import { noChanges, sumOf } from '../storing/changes';
import { storeEntries } from '../storing/store';
import { feedImportJob } from './job';

/** In the shape of every import. Undefined for anyone but staff. */
export async function findFeedImport(
  { db, actor }: Scope,
  uuid: string,
): Promise<ScanImport | undefined> {
  if (!actor.isStaff) return undefined;
  const row = await db
    .selectFrom('feed_imports')
    .selectAll()
    .where('uuid', '=', uuid)
    .executeTakeFirst();
  return (
    row && {
      ...row,
      ...{ company_uuid: null, user_uuid: null, kind: null, columns: [], date_order: null },
      ...{
        can_resolve: false,
        warnings: 0,
        warning_rows: [],
        undo_until: null,
        undone_at: null,
        kept: 0,
      },
      hosts: 0,
      ports: 0,
      findings: 0,
      reopened: 0,
      resolved: 0,
      preview: [],
      progress: row.status === 'complete' ? 1 : row.steps_done / Math.max(1, row.steps_total),
    }
  );
}

async function stage(
  { db }: Scope,
  uuid: string,
  position: number,
  batch: FeedEntry[],
): Promise<void> {
  const entries = sql<FeedEntry[]>`${JSON.stringify(batch)}::json`;
  await db
    .insertInto('feed_import_steps')
    .values({ import_uuid: uuid, position, entries })
    .execute();
}

/**
 * Reads a feed's file to its end, and then queues the job that stores it. A dry run counts what
 * that would change. A damaged file throws `UnreadableFile`, and leaves nothing behind.
 */
export async function startFeedImport(
  inScope: InScope,
  fileName: string,
  feed: Feed,
  isDryRun: boolean,
): Promise<ScanImport> {
  const about = { feed: feed.key, file_name: fileName, format: feed.format };
  const { uuid } = await inScope(({ db }) =>
    db
      .insertInto('feed_imports')
      .values({ ...about, status: 'queued', dry_run: isDryRun })
      .returning('uuid')
      .executeTakeFirstOrThrow(),
  );
  const reading = new Reading();
  let changes = noChanges();
  let steps = 0;
  try {
    for await (const batch of reading.batchesOf(feed)) {
      if (isDryRun)
        changes = sumOf(
          changes,
          await inScope((scope) => storeEntries(scope, feed.key, batch, { isDryRun })),
        );
      else await inScope((scope) => stage(scope, uuid, steps, batch));
      steps += 1;
    }
  } catch (error) {
    await inScope(({ db }) => db.deleteFrom('feed_imports').where('uuid', '=', uuid).execute());
    throw error;
  }
  return inScope(async (scope) => {
    await scope.db
      .updateTable('feed_imports')
      .set({
        ...changes,
        unchanged: changes.unchanged + reading.repeated,
        records: reading.records,
        rejected: reading.rejected,
        rejected_rows: json(reading.rejectedRows),
        steps_total: steps,
        ...(isDryRun && { status: 'complete', finished_at: now() }),
      })
      .where('uuid', '=', uuid)
      .execute();
    if (!isDryRun) {
      await audit(scope, {
        companyUuid: null,
        action: 'feed.imported',
        subjectUuids: [uuid],
        changes: about,
      });
      await scope.enqueue(feedImportJob, { uuid });
    }
    return found(await findFeedImport(scope, uuid), 'Import');
  });
}
