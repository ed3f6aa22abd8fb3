import { hasFailed } from '../../platform/outbound/failure';
import type { CheckResult, Discovery } from '../engine/check';

const MAX_GATHERED = 5000;

/** Reads a source's list up to the cap. If the source fails part-way, what it gave is kept. */
export async function gather<Item>(
  items: AsyncIterable<Item>,
  discoveriesOf: (item: Item) => Discovery[],
): Promise<CheckResult> {
  const found = new Map<string, Discovery>();
  try {
    for await (const item of items) {
      for (const discovery of discoveriesOf(item)) {
        if (found.size === MAX_GATHERED && !found.has(discovery.value)) {
          const gap = `The source lists more than ${MAX_GATHERED.toLocaleString('en')}. The rest were left out.`;
          return { found: [...found.values()], gap };
        }
        found.set(discovery.value, discovery);
      }
    }
  } catch (error) {
    if (!hasFailed(error) || found.size === 0) throw error;
    return { found: [...found.values()], gap: `Only part of the list was read. ${error.message}` };
  }
  return { found: [...found.values()] };
}
