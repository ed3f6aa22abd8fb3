import { sql } from 'kysely';
import { z } from 'zod';
import type { JobName, Scope } from '../../platform/access/scope';
import { ApiError } from '../../platform/errors';

export const SUPPLIER_ASSESSMENT: JobName<{ uuid: string }> = {
  name: 'supplier-assessment',
  parse: (data) => z.object({ uuid: z.string() }).parse(data),
};

/** Matches the feeds to one assessment again, or to all. */
export const SUPPLIER_INTEL: JobName<{ uuid?: string }> = {
  name: 'supplier-intel',
  parse: (data) => z.object({ uuid: z.string().optional() }).parse(data),
};

/** For a row of `supplier_assessments`. One whose job was lost does not wait for ever. */
export const IS_ASSESSING = sql<boolean>`coalesce(requested_at > now() - interval '1 day', false)`;

const FREQUENCY = sql`(select frequency * interval '1 day' from checks where key = 'supplier_rating')`;

export const IS_DUE = sql<boolean>`coalesce(attempted_at + case when error is null then ${FREQUENCY}
  else interval '6 hours' end <= now(), true)`;

/** It has a score, but the last attempt failed or two have been missed. */
export const IS_STALE = sql<boolean>`(score is not null and (error is not null or assessed_at < now() - 2 * ${FREQUENCY}))`;

/** Queues an assessment, unless one is on its way. The actor is staff or the product itself. */
export async function requestAssessment(scope: Scope, uuid: string): Promise<void> {
  const requested = await scope.db
    .updateTable('supplier_assessments')
    .set({ requested_at: sql`now()` })
    .where('uuid', '=', uuid)
    .where(sql<boolean>`not is_demo and not ${IS_ASSESSING}`)
    .executeTakeFirst();
  if (requested.numUpdatedRows > 0) await scope.enqueue(SUPPLIER_ASSESSMENT, { uuid });
}

/** The same, for a person who asks and is told why not. */
export async function assessNow(
  scope: Scope,
  { uuid, is_demo: isDemo }: { uuid: string; is_demo: boolean },
): Promise<void> {
  if (isDemo)
    throw new ApiError(
      422,
      'NOT_SCANNABLE',
      "This is demo data: a demo company's suppliers are never assessed.",
    );
  const check = await scope.db
    .selectFrom('checks')
    .select(['name', 'enabled'])
    .where('key', '=', 'supplier_rating')
    .executeTakeFirstOrThrow();
  if (!check.enabled) throw new ApiError(422, 'NOT_SCANNABLE', `${check.name} is turned off.`);
  await requestAssessment(scope, uuid);
}
