import { sql } from 'kysely';
import { SYSTEM } from '../../platform/access/actor';
import type { Job } from '../../platform/jobs';
import { leakScheduleJob, leakSearchJob } from '../leak-searches/jobs';
import { changeRisks, lockRisksWhere } from '../risks/triage';
import { analysisJob } from './analysis';
import { freshSince } from './result-drafts';

/** Keeps `exploited` true of exactly the stealer logs that are still fresh. */
export const stealerAgeJob: Job = {
  name: 'stealer-log-ageing',
  cron: '23 * * * *',
  deadlineSeconds: 600,
  parse: () => undefined,
  run: ({ transact }) =>
    transact(SYSTEM, async (scope) => {
      const outdated = await lockRisksWhere(
        scope,
        sql<boolean>`exists (select from dark_web_results where risk_uuid = risks.uuid
          and stealer_log is not null
          and risks.exploited <> coalesce(dated_at > ${freshSince()}, false))`,
      );
      await changeRisks(scope, outdated, (risk) => ({ ...risk, exploited: !risk.exploited }), {
        action: 'risk.aged',
      });
    }),
};

export const LEAK_JOBS: Job[] = [analysisJob, leakScheduleJob, leakSearchJob, stealerAgeJob];
