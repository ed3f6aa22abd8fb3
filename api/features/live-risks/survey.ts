import { survey } from '../../checks/engine/survey';
import { SYSTEM } from '../../platform/access/actor';
import type { JobContext } from '../../platform/jobs';
import { reportingEvery } from '../../platform/progress';
import { now } from '../../platform/time';
import { checksFor } from '../plugins/controls';
import { loadProviders } from '../sources/providers';
import { enabledSources } from '../sources/use';
import { EMPTY_REPORT, liveReportOf } from './report';
import type { LiveReport } from './schemas';

const HOST_LIMIT = 100;
const WITHIN_MINUTES = 5;

export interface Ending {
  finished_at: string;
  error: string | null;
}

/** Runs the passive checks on a domain that is in nobody's scope, and saves what it has each second. */
export async function surveyPassively(
  context: JobContext,
  domain: string,
  store: (report: LiveReport, ending?: Ending) => Promise<unknown>,
): Promise<void> {
  const { transact, settings, outbound, log } = context;
  const installation = await transact(SYSTEM, async (scope) => ({
    checks: (await checksFor(scope, null)).filter(({ mode }) => mode === 'passive'),
    enabledSources: await enabledSources(scope),
    providers: await loadProviders(scope),
  }));
  let current = (): LiveReport => EMPTY_REPORT;
  const save = (ending?: Ending): Promise<unknown> => store(current(), ending);
  const deadline = AbortSignal.timeout(WITHIN_MINUTES * 60_000);
  let error = null;
  try {
    await reportingEvery(1000, save, () =>
      survey(domain, {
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
