import { createHash } from 'node:crypto';

/** The same sequence for the same seed, so that a failure can be repeated. */
export function seededRandom(seed: string) {
  let drawn = 0;
  const fraction = () =>
    createHash('sha256').update(`${seed}:${drawn++}`).digest().readUInt32BE() / 2 ** 32;
  const below = (bound: number) => Math.floor(fraction() * bound);
  const pick = <Item>(items: readonly Item[]) => items[below(items.length)];
  return { fraction, below, pick };
}
