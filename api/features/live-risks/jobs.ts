import { survey } from '../../checks/engine/survey';
import { SYSTEM } from '../../platform/access/actor';
import { json } from '../../platform/database/database';
import type { Job, JobContext } from '../../platform/jobs';
import { reportingEvery } from '../../platform/progress';
import { now } from '../../platform/time';
import { checksFor } from '../plugins/controls';
import { enabledSources } from '../sources/use';
import { loadProviders } from '../sources/providers';
import { EMPTY_REPORT, liveReportOf } from './report';
import type { LiveReport } from './schemas';
import { liveSearchRun } from './service';

const HOST_LIMIT = 100;
const WITHIN_MINUTES = 5;

async function search(context: JobContext, { uuid }: { uuid: string }): Promise<void> {
  const { transact, settings, outbound, log } = context;
  const { waiting, ...installation } = await transact(SYSTEM, async (scope) => ({
    waiting: await scope.db
      .selectFrom('live_searches')
      .select('domain')
      .where('uuid', '=', uuid)
      .where('finished_at', 'is', null)
      .executeTakeFirst(),
    checks: (await checksFor(scope, null)).filter(({ mode }) => mode === 'passive'),
    enabledSources: await enabledSources(scope),
    providers: await loadProviders(scope),
  }));
  if (!waiting) return;

  let current = (): LiveReport => EMPTY_REPORT;
  const save = (ending?: { finished_at: string; error: string | null }): Promise<unknown> =>
    transact(SYSTEM, ({ db }) =>
      db
        .updateTable('live_searches')
        .set({ report: json(current()), ...ending })
        .where('uuid', '=', uuid)
        .execute(),
    );
  const deadline = AbortSignal.timeout(WITHIN_MINUTES * 60_000);
  let error = null;
  try {
    await reportingEvery(1000, save, () =>
      survey(waiting.domain, {
        ...installation,
        settings,
        outbound,
        hostLimit: HOST_LIMIT,
        signal: AbortSignal.any([context.signal, deadline]),
        onFault: (fault) => log.error({ err: fault }, 'A check has a fault'),
        onProgress(soFar, left) {
          current = () => liveReportOf(soFar, left, installation.checks);
        },
      }),
    );
  } catch (fault) {
    if (!deadline.aborted) {
      const ending = {
        finished_at: now(),
        error: 'It could not go on. The server log has the cause.',
      };
      if (context.isLastAttempt) await save(ending);
      throw fault;
    }
    error = `It did not finish within ${WITHIN_MINUTES} minutes. This is what it had found.`;
  }
  await save({ finished_at: now(), error });
}

export const LIVE_RISK_JOBS: Job[] = [
  { ...liveSearchRun, concurrency: 2, deadlineSeconds: 600, run: search },
];
