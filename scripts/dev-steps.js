import { setTimeout } from 'node:timers/promises';

/** @typedef {'restart' | 'generate' | 'relay'} Step */

/** An editor's "save all" arrives as several changes. */
const SETTLE_MILLISECONDS = 100;

/**
 * What a changed file calls for, in order. Vite reloads the web app by itself.
 * @param {string} path From the root, with forward slashes.
 * @returns {Step[]}
 */
export function stepsAfterChange(path) {
  if (/generated(__)?\/|\.test\.tsx?$/.test(path)) return [];
  // The gateway reads the joined schema as it starts.
  if (/^gateway\/.*\.graphql$/.test(path)) return ['generate', 'restart', 'relay'];
  if (/^api\/.*\.ts$/.test(path)) return ['restart', 'generate'];
  if (/^(cli|gateway)\/.*\.ts$/.test(path)) return ['restart'];
  if (/^web\/.*\.tsx?$/.test(path)) return ['relay'];
  return [];
}

/**
 * Runs steps one at a time. A step that is asked for again while it waits runs once, in its new place.
 * @param {Record<Step, () => Promise<unknown>>} actions
 * @returns {(steps: Step[]) => void}
 */
export function stepQueue(actions) {
  /** @type {Set<Step>} */
  const waiting = new Set();
  let isRunning = false;

  const runAll = async () => {
    isRunning = true;
    await setTimeout(SETTLE_MILLISECONDS);
    for (const step of waiting) {
      waiting.delete(step);
      await actions[step]().catch(console.error);
    }
    isRunning = false;
  };

  return (steps) => {
    for (const step of steps) {
      waiting.delete(step);
      waiting.add(step);
    }
    if (!isRunning) void runAll();
  };
}
