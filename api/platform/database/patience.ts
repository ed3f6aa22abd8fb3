import { setTimeout } from 'node:timers/promises';
import { CompiledQuery } from 'kysely';
import type { Database } from './database';
import { isDatabaseAway, isDiskFull } from './outage';

const PAUSE_MS = 1000;

/** Repeats a statement, which must be safe to repeat, until an outage or a full disk is over. */
export async function queryPatiently(
  { owner }: Database,
  text: string,
  values: unknown[],
  signal: AbortSignal,
): Promise<{ rows: unknown[] }> {
  for (;;) {
    try {
      return await owner.executeQuery(CompiledQuery.raw(text, values));
    } catch (error) {
      if (signal.aborted || !(isDatabaseAway(error) || isDiskFull(error))) throw error;
    }
    await setTimeout(PAUSE_MS);
  }
}
