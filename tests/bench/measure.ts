import { readFile } from 'node:fs/promises';
import type { Client } from '../harness/client';

export const WARM_UP_ROUNDS = 20;
export const ROUNDS = 100;

interface Screen {
  query: string;
  variables?: object;
  isComplete: (data, size: number) => boolean;
}

interface Target {
  size: number;
  client: Client;
}

/** A screen's own query, as the browser sends it. */
export async function screenQuery(name: string) {
  const artifact = await readFile(`web/__generated__/${name}.graphql.ts`, 'utf8');
  return JSON.parse(/"text": (".*")/.exec(artifact)[1]);
}

export function percentile(times: number[], share: number) {
  return times.toSorted((a, b) => a - b)[Math.ceil(times.length * share) - 1];
}

async function timeOnce({ client, size }: Target, { query, variables, isComplete }: Screen) {
  const started = performance.now();
  const { data, errors } = await client.graphql(query, variables);
  const elapsed = performance.now() - started;
  if (errors || !isComplete(data, size)) {
    throw new Error(`A screen is wrong at ${size}: ${JSON.stringify(errors ?? data)}`);
  }
  return elapsed;
}

/** Times one screen on both sites in turn, so that the machine's noise falls on both alike. */
export async function measureScreen(screen: Screen, small: Target, large: Target) {
  const times = new Map<Target, number[]>([
    [small, []],
    [large, []],
  ]);
  for (let round = -WARM_UP_ROUNDS; round < ROUNDS; round += 1) {
    for (const target of round % 2 === 0 ? [small, large] : [large, small]) {
      const elapsed = await timeOnce(target, screen);
      if (round >= 0) times.get(target).push(elapsed);
    }
  }
  return [...times.values()].map((own) => ({
    best: Math.min(...own),
    p50: percentile(own, 0.5),
    p95: percentile(own, 0.95),
  }));
}
