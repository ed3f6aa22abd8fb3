import { SYSTEM } from '../../platform/access/actor';
import { json } from '../../platform/database/database';
import type { Job, JobContext } from '../../platform/jobs';
import { liveSearchRun } from './service';
import { surveyPassively } from './survey';

async function search(context: JobContext, { uuid }: { uuid: string }): Promise<void> {
  const { transact } = context;
  const waiting = await transact(SYSTEM, ({ db }) =>
    db
      .selectFrom('live_searches')
      .select('domain')
      .where('uuid', '=', uuid)
      .where('finished_at', 'is', null)
      .executeTakeFirst(),
  );
  if (!waiting) return;
  await surveyPassively(context, waiting.domain, (report, ending) =>
    transact(SYSTEM, ({ db }) =>
      db
        .updateTable('live_searches')
        .set({ report: json(report), ...ending })
        .where('uuid', '=', uuid)
        .execute(),
    ),
  );
}

export const LIVE_RISK_JOBS: Job[] = [
  { ...liveSearchRun, concurrency: 2, deadlineSeconds: 600, run: search },
];
