import { sql } from 'kysely';
import { jobActor, SYSTEM } from '../../platform/access/actor';
import type { Scope } from '../../platform/access/scope';
import type { Job } from '../../platform/jobs';
import { addDays, now } from '../../platform/time';
import { pluginControlsOf } from '../plugins/controls';
import { OBSTACLE } from '../scans/service';
import { LOOK_ALIKE_CHECK } from './risks';
import { IS_UNDER_WAY, queueSearches, watchedDomains } from './searches';

/** Time to add the company's other domains, so that they are not reported, and its logos. */
const FIRST_SEARCH_AFTER_MINUTES = 10;

async function queueDue(scope: Scope, companyUuid: string): Promise<void> {
  const { obstacle, everyHours } = await pluginControlsOf(scope, companyUuid, LOOK_ALIKE_CHECK);
  if (obstacle) return;
  const current = await scope.db
    .selectFrom('look_alike_searches')
    .select('domain')
    .where('company_uuid', '=', companyUuid)
    .where(
      sql<boolean>`(${IS_UNDER_WAY} or finished_at > case status
      when 'failed' then now() - interval '1 hour' else ${addDays(now(), -everyHours / 24)}::timestamptz end)`,
    )
    .execute();
  const domains = await watchedDomains(
    scope,
    companyUuid,
    addDays(now(), -FIRST_SEARCH_AFTER_MINUTES / 1440),
  );
  await queueSearches(
    scope,
    companyUuid,
    domains.filter((domain) => !current.some((one) => one.domain === domain)),
  );
}

/** Starts the searches that are due, and those whose worker has died. */
export const searchScheduleJob: Job = {
  name: 'look-alike-schedule',
  cron: '*/5 * * * *',
  deadlineSeconds: 280,
  parse: () => undefined,
  async run({ transact, signal }) {
    const companies = await transact(SYSTEM, ({ db }) =>
      db.selectFrom('companies').select('uuid').where(OBSTACLE, 'is', null).execute(),
    );
    for (const { uuid } of companies) {
      signal.throwIfAborted();
      await transact(jobActor(uuid), (scope) => queueDue(scope, uuid));
    }
  },
};
