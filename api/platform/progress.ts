import { setTimeout } from 'node:timers/promises';

/** Calls `report` at intervals for as long as the work takes, and never twice at once. */
export async function reportingEvery<Result>(
  intervalMs: number,
  report: () => Promise<unknown>,
  work: () => Promise<Result>,
): Promise<Result> {
  const over = new AbortController();
  const reporting = (async (): Promise<void> => {
    while (await setTimeout(intervalMs, true, { signal: over.signal }).catch(() => false)) {
      // A report that fails is followed by the next.
      await report().catch(() => undefined);
    }
  })();
  try {
    return await work();
  } finally {
    over.abort();
    await reporting;
  }
}
