import type { Client } from '../harness/client';
import { SCREENS } from './screens';

export const WARM_UP_ROUNDS = 20;
export const ROUNDS = 100;

interface Target {
  size: number;
  client: Client;
}

function percentile(times: number[], share: number) {
  return times.toSorted((a, b) => a - b)[Math.ceil(times.length * share) - 1];
}

async function timeOnce({ client, size }: Target, name: string) {
  const { query, isComplete } = SCREENS[name];
  const started = performance.now();
  const { data, errors } = await client.graphql(query);
  const elapsed = performance.now() - started;
  if (errors || !isComplete(data, size)) {
    throw new Error(`The ${name} screen is wrong at ${size}: ${JSON.stringify(errors ?? data)}`);
  }
  return elapsed;
}

/** Times one screen on both sites in turn, so that the machine's noise falls on both alike. */
export async function measure(name: string, small: Target, large: Target) {
  const times = new Map<Target, number[]>([
    [small, []],
    [large, []],
  ]);
  for (let round = -WARM_UP_ROUNDS; round < ROUNDS; round += 1) {
    for (const target of round % 2 === 0 ? [small, large] : [large, small]) {
      const elapsed = await timeOnce(target, name);
      if (round >= 0) times.get(target).push(elapsed);
    }
  }
  return [...times.values()].map((own) => ({
    best: Math.min(...own),
    p50: percentile(own, 0.5),
    p95: percentile(own, 0.95),
  }));
}
