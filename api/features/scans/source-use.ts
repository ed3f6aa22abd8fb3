import { sql } from 'kysely';
import type { Finished } from '../../checks/engine/pool';
import { SYSTEM } from '../../platform/access/actor';
import { json } from '../../platform/database/database';
import type { JobContext } from '../../platform/jobs';
import { hasFailed } from '../../platform/outbound/failure';
import type { SourceKey } from '../../platform/settings/sources';
import { addDays, now } from '../../platform/time';
import { fetchAwsRanges } from '../../sources/aws-ranges';
import { fetchCloudflareRanges } from '../../sources/cloudflare-ranges';
import type { RequestNote } from '../../sources/request-notes';
import { RANGE_SOURCES } from '../sources/providers';
import { logRequests } from '../sources/requests';
import type { ProviderRange } from '../sources/tables';
import { noteOutcome } from '../sources/use';

const RANGE_LISTS = { aws_ranges: fetchAwsRanges, cloudflare_ranges: fetchCloudflareRanges };

async function noteRequest(
  { transact }: JobContext,
  key: SourceKey,
  failure: string | null,
  ranges?: ProviderRange[],
): Promise<void> {
  await transact(SYSTEM, async (scope) => {
    await noteOutcome(scope, key, failure);
    if (!ranges) return;
    await scope.db
      .updateTable('sources')
      .set({ ranges: json(ranges) })
      .where('key', '=', key)
      .execute();
  });
}

/** Keeps each source's status, from the last of these tasks that asked it. */
export async function noteSourceUse(
  context: JobContext,
  finished: readonly Finished[],
): Promise<void> {
  const failures = new Map<SourceKey, string | null>();
  for (const { task, outcome, failure } of finished) {
    if (task.check.source && outcome !== 'skipped')
      failures.set(task.check.source, failure ?? null);
  }
  for (const [key, failure] of failures) await noteRequest(context, key, failure);
}

/** Reads the CDN and cloud ranges once a day. A list that cannot be read stays as it was. */
export async function refreshRanges(context: JobContext, notTriedSince: string): Promise<void> {
  const due = await context.transact(SYSTEM, ({ db }) =>
    db
      .selectFrom('sources')
      .select('key')
      .where(
        sql<boolean>`enabled and coalesce(last_succeeded_at, '-infinity') < ${addDays(now(), -1)}
          and coalesce(last_checked_at, '-infinity') < ${notTriedSince}`,
      )
      .execute(),
  );
  const outbound = context.outbound.within({ signal: context.signal });
  for (const key of RANGE_SOURCES.filter((source) => due.some((row) => row.key === source))) {
    const requests: RequestNote[] = [];
    const onRequest = (note: RequestNote): void => void requests.push(note);
    try {
      await noteRequest(
        context,
        key,
        null,
        await RANGE_LISTS[key]({ outbound, settings: context.settings, onRequest }),
      );
    } catch (error) {
      if (!hasFailed(error)) throw error;
      await noteRequest(context, key, error.message);
    }
    await context.transact(SYSTEM, (scope) => logRequests(scope, null, requests));
  }
}
