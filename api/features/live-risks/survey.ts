import { survey } from '../../checks/engine/survey';
import { SYSTEM, type Actor } from '../../platform/access/actor';
import { json } from '../../platform/database/database';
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

interface Ending {
  finished_at: string;
  error: string | null;
}

/**
 * Runs the passive checks on the domain that a row names, which is in nobody's scope, and saves
 * what it has to that row each second. A row that is finished or gone is left alone.
 */
export async function surveyPassively(
  context: JobContext,
  actor: Actor,
  table: 'live_searches' | 'lead_previews',
  uuid: string,
): Promise<void> {
  const { transact, settings, outbound, log } = context;
  const waiting = await transact(actor, ({ db }) =>
    db
      .selectFrom(table)
      .select('domain')
      .where('uuid', '=', uuid)
      .where('finished_at', 'is', null)
      .executeTakeFirst(),
  );
  if (!waiting) return;
  const installation = await transact(SYSTEM, async (scope) => ({
    checks: (await checksFor(scope, null)).filter(({ mode }) => mode === 'passive'),
    enabledSources: await enabledSources(scope),
    providers: await loadProviders(scope),
  }));
  let current = (): LiveReport => EMPTY_REPORT;
  const save = (ending?: Ending): Promise<unknown> => {
    const changes = { report: json(current()), ...ending };
    return transact(actor, ({ db }) =>
      db.updateTable(table).set(changes).where('uuid', '=', uuid).execute(),
    );
  };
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
