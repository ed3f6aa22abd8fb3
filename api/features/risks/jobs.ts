import { sql } from 'kysely';
import { z } from 'zod';
import { jobActor, SYSTEM } from '../../platform/access/actor';
import { chunksOf } from '../../platform/chunks';
import { isAnyOf } from '../../platform/database/database';
import type { Job } from '../../platform/jobs';
import { now } from '../../platform/time';
import { ACTIVE_STATUSES, reopen } from './lifecycle';
import { foldOverallRollups } from './overall';
import { changeRisks, lockRisksWhere } from './triage';

const CHUNK = 500;

/** Reopens the risks whose time of being ignored is over. */
export const ignoreExpiryJob: Job = {
  name: 'risk-ignore-expiry',
  cron: '*/10 * * * *',
  deadlineSeconds: 540,
  parse: () => undefined,
  async run({ transact, signal }) {
    const hasExpired = sql<boolean>`ignored_until <= now()`;
    const expired = await transact(SYSTEM, ({ db }) =>
      db.selectFrom('risks').select('uuid').where(hasExpired).execute(),
    );
    for (const chunk of chunksOf(
      expired.map(({ uuid }) => uuid),
      CHUNK,
    )) {
      signal.throwIfAborted();
      await transact(SYSTEM, async (scope) => {
        const risks = await lockRisksWhere(scope, sql`${isAnyOf('uuid', chunk)} and ${hasExpired}`);
        await changeRisks(scope, risks, (risk) => reopen(risk, now()), {
          action: 'risk.ignore_expired',
        });
      });
    }
  },
};

/** Applies a company's changed due days to the risks that are still active. */
export const dueDatesJob: Job<{ companyUuid: string }> = {
  name: 'risk-due-dates',
  deadlineSeconds: 1800,
  parse: (data) => z.object({ companyUuid: z.string() }).parse(data),
  async run({ transact, signal }, { companyUuid }) {
    const actor = jobActor(companyUuid);
    const active = await transact(actor, ({ db }) =>
      db
        .selectFrom('risks')
        .select('uuid')
        .where('company_uuid', '=', companyUuid)
        .where(isAnyOf('status', ACTIVE_STATUSES))
        .execute(),
    );
    for (const chunk of chunksOf(
      active.map(({ uuid }) => uuid),
      CHUNK,
    )) {
      signal.throwIfAborted();
      await transact(actor, async (scope) => {
        const risks = await lockRisksWhere(scope, isAnyOf('uuid', chunk));
        // The ledger works the due date out afresh for every risk that it is handed.
        await changeRisks(scope, risks, (risk) => risk, { action: 'risk.due_date_changed' });
      });
    }
  },
};

export const countFoldingJob: Job = {
  name: 'risk-count-folding',
  cron: '*/5 * * * *',
  deadlineSeconds: 240,
  parse: () => undefined,
  run: ({ database }) => database.owner.transaction().execute(foldOverallRollups),
};
