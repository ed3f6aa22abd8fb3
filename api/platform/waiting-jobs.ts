import type { Logger } from 'pino';
import type { Database } from './database/database';

const LOOK_EVERY_MS = 1000;

const WAITING = {
  // Named, so that it is planned once: the table has a partition for every queue.
  name: 'waiting-jobs',
  text: `select distinct name from pgboss.job where state < 'active' and start_after < now()`,
};

/**
 * Calls `wake` for each queue that has a job to start, until the signal ends it. Left to pg-boss,
 * every worker of every queue would ask for itself, sixty times a second between them.
 */
export function watchWaitingJobs(
  { pool }: Database,
  log: Logger,
  signal: AbortSignal,
  wake: (queue: string) => void,
): void {
  let isFailing = false;
  const look = async (): Promise<void> => {
    try {
      for (const { name } of (await pool.query<{ name: string }>(WAITING)).rows) wake(name);
      isFailing = false;
    } catch (error) {
      if (!isFailing && !signal.aborted) log.error({ err: error }, 'Cannot look for waiting jobs');
      isFailing = true;
    }
    if (!signal.aborted) timer.refresh();
  };
  const timer = setTimeout(() => void look(), LOOK_EVERY_MS);
  signal.addEventListener('abort', () => clearTimeout(timer), { once: true });
}
