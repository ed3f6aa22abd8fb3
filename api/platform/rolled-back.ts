import type { Scope } from './access/scope';
import type { InScope } from './http/route';

class Rehearsed extends Error {}

/** Does the work for real, limits and all, in a transaction of its own that is then rolled back. */
export async function rolledBack(
  inScope: InScope,
  work: (scope: Scope) => Promise<void>,
): Promise<void> {
  try {
    await inScope(async (scope) => {
      await work(scope);
      throw new Rehearsed();
    });
  } catch (error) {
    if (!(error instanceof Rehearsed)) throw error;
  }
}
